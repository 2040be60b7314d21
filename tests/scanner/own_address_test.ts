import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { broken } from "../support/scan.ts";

const HOME = "https://github.com/acme/kettle";
const manifest = (repository) => ({ "package.json": JSON.stringify({ repository }) });

Deno.test("a manifest names the repository in any of its spellings", async () => {
  const readme = { "README.md": `[a](${HOME}/blob/main/gone.md)` };
  const manifests = [
    manifest("acme/kettle"),
    manifest("github:Acme/Kettle"),
    manifest({ url: "git+ssh://git@github.com/acme/kettle.git" }),
    { "Cargo.toml": `[package]\nrepository = "${HOME}"` },
    { "pyproject.toml": `[project.urls]\nRepository = "${HOME}.git"` },
  ];
  for (const each of manifests) same((await broken({ ...each, ...readme })).length, 1);
  same(await broken({ ...manifest({ url: HOME, directory: "packages/a" }), ...readme }), []);
});

Deno.test("an own address counts wherever it is rendered as a link, and only there", async () => {
  const at = (name) => `${HOME}/blob/main/${name}`;
  const text = [
    `[${at("label")}](${at("inline")}) <${at("auto")}> (see ${at("bare")}). [a][used]`,
    `<img src="https://raw.githubusercontent.com/acme/kettle/main/raw.png">`,
    `\`${at("code")}\` <!-- ${at("comment")} --> https://archive.org/${at("inner")}`,
    `[a](${HOME}-lid/blob/main/a) [a](${HOME}/blob/v1/a) [a](${at("README.md#gone")})`,
    `[used]: ${at("used")}\n[unused]: ${at("unused")}`,
  ].join("\n\n");
  same(
    (await broken({ ...manifest(HOME), "README.md": text })).map((each) => each.split("/").at(-1)),
    ["inline", "auto", "bare", "raw.png", "README.md#gone", "used"],
  );
});

Deno.test("a remote names the repository, and its HEAD the only branch that counts", async () => {
  const at = (branch) => `https://gitlab.com/acme/tea/kettle/-/blob/${branch}/gone.md`;
  const project = new Project({ "README.md": ["main", "master", "next"].map(at).join("\n") });
  project.commit().git("branch", "-M", "main");
  project.git("remote", "add", "origin", "git@gitlab.com:acme/tea/kettle.git");
  same(await broken(project), [at("main")]);
  project.git("update-ref", "refs/remotes/origin/next", "HEAD");
  project.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/next");
  same(await broken(project), [at("next")]);
});

Deno.test("an own address has GitHub's slugs, even in a site", async () => {
  const text = `# A & b\n\n${HOME}/blob/main/docs/a.md#a--b ${HOME}/blob/main/docs/a.md#a-b`;
  same(await broken({ ...manifest(HOME), "mkdocs.yml": "", "docs/a.md": text }), [
    `${HOME}/blob/main/docs/a.md#a-b`,
  ]);
});
