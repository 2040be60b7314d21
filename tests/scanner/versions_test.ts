import {
  EXCEPTIONS,
  NOT_PLAIN,
  NOT_TODAY,
  STATES_A_NEED,
} from "../../scanner/versions/exceptions.ts";
import { same } from "../support/assert.ts";
import { scan, signals } from "../support/scan.ts";

const KIT = {
  "package.json": JSON.stringify({
    name: "kit",
    version: "3.1.0",
    engines: { node: ">=20" },
    dependencies: { react: "^19.0.0", redis: "^4.0.0" },
  }),
  "next/package.json": '{"name": "kit-next", "version": "4.0.0-beta.1"}',
  "site/package.json": '{"dependencies": {"vue": "^3.0.0"}}',
};

async function skew(manifests, text, path = "README.md") {
  return signals(await scan({ ...manifests, [path]: text }), "version_skew")
    .map(({ stated }) => stated);
}

for (const exception of EXCEPTIONS) {
  Deno.test(`no skew, by this exception alone: ${exception.name}`, async () => {
    const { example, applies } = exception;
    const [path, text] = Array.isArray(example) ? example : ["README.md", example];
    same(await skew(KIT, text, path), []);
    exception.applies = () => false;
    try {
      same((await skew(KIT, text, path)).length, 1);
    } finally {
      exception.applies = applies;
    }
  });
}

const NOT_CLAIMS = {
  since: "It boils since `kit@2`.",
  before: "It leaked before `kit@2`.",
  until: "It leaked until `kit@2`.",
  "as of": "As of `kit@2`, it boils.",
  was: "The first to boil was `kit@2`.",
  previously: "Previously, `kit@2` did that.",
  older: "For older browsers, take `kit@2`.",
  legacy: "The legacy build is `kit@2`.",
  "no longer": "We no longer mend `kit@2`.",
  added: "Added in `kit@2`.",
  introduced: "Introduced in `kit@2`.",
  removed: "Removed in `kit@2`.",
  deprecated: "Deprecated in `kit@2`.",
  upgrad: "Upgrade to `kit@2` first.",
  migrat: "## Migration\n\n`kit@2`",
  tested: "Last tested with `kit@2`.",
  verified: "Verified with `kit@2`.",
  "e.g": "Name a release, e.g. `kit@2`.",
  example: "For example:\n\n```sh\nnpm i kit@2\n```",
  specific: "To get a specific release:\n\n```sh\nnpm i kit@2\n```",
  if: "If it fails, take `kit@2`.",
  when: "When in doubt, take `kit@2`.",
  not: "It does not work with `kit@2`.",
  from: "Coming from `kit@2`, read on.",
};

Deno.test("each word for history, an example or a condition has a sentence that needs it", async () => {
  same(Object.keys(NOT_CLAIMS), [...NOT_TODAY, ...NOT_PLAIN]);
  same(await skew(KIT, "Take `kit@2`."), ["2"]);
  for (const text of Object.values(NOT_CLAIMS)) same(await skew(KIT, text), [], text);
});

const NEEDS = {
  requir: "Requires Node.js 18.",
  prerequisite: "## Prerequisites\n\n- Node 18",
  need: "You need Node 18+.",
  install: "Install Node 18.",
  minimum: "Minimum: Node 18",
  "at least": "Have at least Node 18.",
  use: "It uses React 18.",
  "built with": "Built with React 18.",
  stack: "## Tech stack\n\n- React 18",
  runtime: "Runtime: Node 18",
  current: "We are on React 18 at the current time.",
  latest: "The latest release is on React 18.",
};

Deno.test("each word that states a need has a sentence that is skew", async () => {
  same(Object.keys(NEEDS), STATES_A_NEED);
  for (const text of Object.values(NEEDS)) same(await skew(KIT, text), ["18"], text);
});

const PYTHON = { "pyproject.toml": '[project]\nname = "httpx"\nversion = "1.4.0"' };
const RUST = { "Cargo.toml": '[package]\nname = "kettle"\nversion = "1.4.0"' };
const TOOLS = { ".tool-versions": "python 3.12.1 3.11.7 # 3.9.0\nnodejs 18.0.0 22.1.0" };
const GO = {
  "go.mod": "module k\n\ngo 1.22\n\nrequire (\n\tx.org/a v1.4.0 // indirect\n)\n\n" +
    "exclude (\n\tx.org/a v1.2.0\n\tx.org/b v1.0.0\n)\nretract v1.1.0\n",
};

/** For each way to write a version: the manifests, a text that holds, and one that does not. */
const PAIRS = {
  "pip's compatible release": [PYTHON, "`pip install httpx~=1.2`", "`pip install httpx~=1.2.0`"],
  "pip's star": [PYTHON, "`pip install httpx==1.*`", "`pip install httpx==1.2.*`"],
  "a line for Poetry": [PYTHON, '```toml\nhttpx = "0.9"\n```', '```toml\nhttpx = "^0.9"\n```'],
  "cargo add": [RUST, "`cargo add kettle@1.2`", "`cargo add kettle@0.9`"],
  "a line of Cargo.toml": [RUST, '```toml\nkettle = "1.2"\n```', '```toml\nkettle = "2"\n```'],
  "another language's package": [PYTHON, "`npm i httpx@2`", "`pip install httpx==2`"],
  "a dependency in inline code": [KIT, "A consumer pins `react@18`.", "Use `react@18`."],
  "npm's caret": [KIT, "`npm i kit@^3.0.0`", "`npm i kit@~3.0.0`"],
  "a second version of a tool": [TOOLS, "Requires Python 3.11.", "Requires Python 3.9."],
  "a minimum that one version meets": [TOOLS, "Requires Node 22+.", "Requires Node 24+."],
  "go.mod's exclude block": [GO, "`go get x.org/b@v1.5.0`", "`go get x.org/a@v1.2.0`"],
  "a comment in .nvmrc": [{ ".nvmrc": "v22 # LTS\n" }, "Needs Node 22.", "Needs Node 20."],
  "a table of its own for a dependency": [
    { "Cargo.toml": '[dependencies.tokio]\nfeatures = ["rt"]\nversion = "1.4"' },
    "It uses tokio 1.",
    "It uses tokio 0.2.",
  ],
  "a requirement over several lines": [
    { "pyproject.toml": '[project]\ndependencies = [\n  "django[argon2]>=5.0,<6", # web\n]' },
    "It uses Django 5.1.",
    "It uses Django 4.2.",
  ],
  "a package below the guide": [
    { ...KIT, "web/package.json": '{"dependencies": {"react": "18.2.0"}}' },
    "It uses React 18.",
    "It uses React 17.",
  ],
  "a table of versions": [
    KIT,
    "| Release | Needs |\n|-|-|\n| Now | Node 20 |\n| Then | Node 18 |",
    "| Part | Needs |\n|-|-|\n| Page | React 19 |\n| Server | Node 18 |",
  ],
};

for (const [name, [manifests, holds, stale]] of Object.entries(PAIRS)) {
  Deno.test(`a version that holds is told from one that does not: ${name}`, async () => {
    same(await skew(manifests, holds), []);
    same((await skew(manifests, stale)).length, 1);
  });
}

Deno.test("any page may pin the project itself, and a page on setting up its runtime", async () => {
  same(await skew(KIT, "```sh\nnpm i kit@2\n```", "docs/a/b/usage.md"), ["2"]);
  same(await skew(KIT, "Requires Node 18.", "docs/a/b/install.md"), ["18"]);
  same(await skew(KIT, "Requires Node 18.", "docs/a/b/usage.md"), []);
});

Deno.test("a line that states one version twice is reported once", async () => {
  same(await skew(KIT, "It uses React 18, so learn React 18 first."), ["18"]);
});

Deno.test("a current version that names nothing is that of the package beside the page", async () => {
  same(await skew(KIT, "Current version: 1.11"), ["1.11"]);
  same(await skew(KIT, "Current version: 1.11", "evals/README.md"), []);
});

Deno.test("the current version of a format is not the project's", async () => {
  same(await skew(KIT, "It uses the current v0.3 format."), []);
  same(await skew(KIT, "It uses the current v0.3 release."), ["v0.3"]);
});

Deno.test("a page on releasing gives its versions as examples", async () => {
  same(await skew(KIT, "`npm i kit@2.0.0`", "RELEASING.md"), []);
});

Deno.test("a site's manifest holds for the guide beside it, and not for the site's pages", async () => {
  const site = { "docs-site/package.json": KIT["site/package.json"] };
  same(await skew(site, "It uses Vue 2.", "docs-site/README.md"), ["2"]);
  same(await skew(site, "It uses Vue 2.", "docs-site/docs/README.md"), []);
});
