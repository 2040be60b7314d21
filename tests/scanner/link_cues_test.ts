// Each spelling that a doubt about links knows, beside one that it does not.

import { same } from "../support/assert.ts";
import { broken } from "../support/scan.ts";

const links = (destinations) => [...destinations, "gone"].map((each) => `[a](${each})`).join("\n");

Deno.test("a placeholder is no dead link, in any of its forms", async () => {
  const forms = "{a} {{a {%a a<b> $(a) ${a $A %ABC% %s @/a @site/a ~/a URL LINK_TO_IT HOME_PAGE " +
    "TODO TBD __RUN_URL__ … ... xxx.md XXX.md NNNN-a.md /abs/path/a /absolute/path/a &hearts;";
  same(await broken({ "a.md": links(forms.split(" ")) }), ["gone"]);
});

Deno.test("text that is posted on GitHub may link to the repository's pages", async () => {
  const pages = [
    "blob",
    "tree",
    "issues",
    "pull",
    "pulls",
    "discussions",
    "wiki",
    "labels",
    "compare",
  ];
  same(await broken({ ".github/a.md": links(pages.map((page) => `../${page}/1`)) }), ["gone"]);
});

Deno.test("what generators make by themselves is no dead link", async () => {
  const made = "print.html 404.html search.html genindex.html feed.xml a.css a.js tags/a " +
    "category/a categories/a page/2";
  same(await broken({ "book.toml": "", "src/a.md": links(made.split(" ")) }), ["gone"]);
});

Deno.test("any host's list of redirects, and a menu's slug, keeps a route alive", async () => {
  const lists =
    "_redirects netlify.toml vercel.json firebase.json .htaccess redirects.js sidebars.js";
  for (const name of lists.split(" ")) {
    const files = { "book.toml": "", [name]: "slug: /old", "src/a.md": links(["old"]) };
    same(await broken(files), ["gone"], name);
  }
});

Deno.test("a partial is known by its name or its folder", async () => {
  const paths = ["_a.md", "includes/a.md", "_snippets/a.md", "partials/a.md", "_index.md"];
  const pages = paths.map((path) => [`src/${path}`, `[a](#${path})`]);
  same(await broken({ "book.toml": "", ...Object.fromEntries(pages) }), ["#_index.md"]);
});

Deno.test("a page to which the build adds text may have any anchor", async () => {
  const texts = [
    "--8<-- x",
    "{! x !}",
    "::: kettle",
    "{{ x }}",
    "a {{#x}}",
    "a {{< x >}}",
    "{% include x %}",
    "{% for x in y %}",
    "<!--@include: x-->",
    "::include{file=x}",
    "<!-- md:setting x -->",
    "import X from 'x.mdx'\n\n# A",
    "import X from 'x'",
    "<Table />",
    "```{include} x\n```",
    "```{eval-rst}\n```",
    "```{autoclass} x\n```",
    "::: tip",
    "```\n--8<-- x\n```",
  ];
  const pages = texts.map((text, at) => [`src/${at}.md`, `[a](#${at})\n\n${text}`]);
  same(await broken({ "book.toml": "", ...Object.fromEntries(pages) }), ["#17", "#18"]);
});

/** For each config and its page, the settings under which routes no longer follow from files. */
const SETTINGS = [
  ["mkdocs.yml", "docs/a.md", [
    "hooks:",
    "INHERIT: a.yml",
    ...["blog", "gen-files", "i18n", "monorepo", "multirepo", "api-autonav"].map((name) =>
      `- ${name}`
    ),
  ]],
  [".vitepress/config.ts", "a.md", [
    "rewrites",
    "extends: a",
    "from './shared'",
    "from './config'",
  ]],
  ["docusaurus.config.js", "docs/a.md", [
    "openapi",
    "typedoc",
    "remote-content",
    "graphql",
    "createRedirects",
    "parseFrontMatter",
  ]],
  ["hugo.toml", "content/a.md", ["permalinks", "mounts", "languages", "contentDir", "cascade"]],
  ["_config.yml", "a.md", ["collections:", "permalink: /:title", "source: a", "paginate: 5"]],
  ["astro.config.mjs", "src/content/docs/a.md", ["locales", "plugins"]],
  ["index.html", "a.md", ["alias:", "basePath:", "routes:"]],
];

for (const [config, page, settings] of SETTINGS) {
  Deno.test(`a missing route is dead under ${config}, unless a setting may add it`, async () => {
    const under = (setting) =>
      broken({ [config]: `theme $docsify @astrojs/starlight\n${setting}`, [page]: "[a](gone)" });
    same(await under(""), ["gone"]);
    for (const setting of settings) same(await under(setting), [], setting);
  });
}

Deno.test("GitHub's fragments for a colour theme need no heading", async () => {
  const text = links(["./#gh-light-mode-only", "#gh-dark-mode-only"]);
  same(await broken({ "README.md": text }), ["gone"]);
});

Deno.test("Documenter's references are left to its build", async () => {
  const files = { "docs/make.jl": "makedocs()", "docs/src/a.md": "[a](@ref) [b](@cite) [c](c.md)" };
  same(await broken(files), ["c.md"]);
});

Deno.test("Rspress publishes the folder docs beside its config", async () => {
  const page = "[a](/b) [b](b.html) [c](c.md)";
  same(await broken({ "rspress.config.ts": "", "docs/a.md": page, "docs/b.md": "" }), ["c.md"]);
});
