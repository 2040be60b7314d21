import { same } from "../support/assert.ts";
import { broken } from "../support/scan.ts";

/** Links to each destination. One that is marked with "!" is dead. */
function links(text) {
  return text.split(" ").map((each) =>
    each.startsWith("!") ? `[dead](${each.slice(1)})` : `[alive](${each})`
  ).join("\n");
}

/** Tests that the broken references are just the dead links, and the includes in `more`. */
function test(name, files, ...more) {
  Deno.test(name, async () => {
    const dead = [...Object.values(files).join("\n").matchAll(/\[dead\]\((.*)\)/g)];
    same((await broken(files)).sort(), [...dead.map((found) => found[1]), ...more].sort());
  });
}

const front = (fields, body = "") => `---\n${fields}\n---\n${body}`;

test("MkDocs merges hyphens, drops accents, and numbers repeats with an underscore", {
  "mkdocs.yml": "",
  "docs/a.md": "# Fill & pour\n# Café\n# Tea\n# Tea\n# 使い方\n" +
    links("#fill-pour !#fill--pour #cafe !#café #tea_1 !#tea-1 !#Tea #_1"),
});

test("a heading's own id replaces its slug, and markup in a heading may render in any way", {
  "mkdocs.yml": "",
  "docs/a.md": "# Upkeep { #care }\n# :material-fire: Heat <small>new</small>\n" +
    links("#care !#upkeep #heat #heat-new !#cold"),
});

test("where MkDocs is given another slug function, letters and digits decide", {
  "mkdocs.yml": "markdown_extensions:\n  - toc:\n      slugify: !!python/name:x",
  "docs/a.md": "# Fill & pour\n" + links("#Fill--pour !#fill"),
});

test("a tab has an id made from its label only where tabs have a slug function", {
  "one/mkdocs.yml": "markdown_extensions:\n  - toc\n  - pymdownx.tabbed:\n      slugify: x",
  "one/docs/a.md": '# A & b\n\n=== "Gas"\n\n' + links("#gas #a-b-gas !#a--b !#coal"),
  "two/mkdocs.yml": "markdown_extensions:\n  - pymdownx.tabbed",
  "two/docs/a.md": '=== "Gas"\n\n' + links("#__tabbed_1_1 !#gas"),
});

test("a link from outside a site may use GitHub's slug or the site's", {
  "mkdocs.yml": "",
  "docs/a.md": "# Fill & pour",
  "notes.md": links("docs/a.md#fill--pour docs/a.md#fill-pour !docs/a.md#fill"),
});

test("under MkDocs a route climbs from the page's own folder, and a redirect keeps one alive", {
  "mkdocs.yml":
    "plugins:\n  - redirects:\n      redirect_maps:\n        old.md: b.md\nnav:\n  - gone.md",
  "docs/b.md": "",
  "docs/a.md": links("../b/ ../old/ !../gone/ !/gone/"),
  "docs/index.md": links("../beside/"),
});

test("with an autolinks plugin, MkDocs finds a page by its name in any folder", {
  "mkdocs.yml": "plugins:\n  - autolinks",
  "docs/deep/b.md": "",
  "docs/a.md": links("b.md !c.md"),
});

test("an MkDocs snippet counts from the config or its base path, in code too, unless escaped", {
  "mkdocs.yml": "markdown_extensions:\n  - pymdownx.snippets:\n      base_path: [parts]",
  "a.py": "",
  "parts/b.md": "",
  "docs/a.md": '--8<-- "a.py:2:3"\n--8<-- "b.md"\n;--8<-- "shown.md"\n--8<-- "https://a.b/c.md"\n' +
    '```py\n--8<-- "gone.py:part"\n```',
}, "gone.py");

test("an include is text where the site has no such syntax", {
  "mkdocs.yml": "",
  "docs/a.md": '--8<-- "gone.md"\n\n{{#include gone.rs}}\n\n{% include "./gone.md" %}',
});

test("mdBook has its own slugs, and includes in code unless they are escaped", {
  "book.toml": "",
  "src/a.rs": "",
  "src/a.md": "# ⚙️ Set up\n" + links("#-set-up !#set-up") +
    "\n```rust\n{{#include a.rs:main}}\n{{#rustdoc_include gone.rs:1:2}}\n\\{{#include shown.rs}}\n```",
}, "gone.rs");

test("VitePress turns punctuation into hyphens, and starts no slug with a digit", {
  ".vitepress/config.ts": "export default {}",
  "a.md": "# 1. Set up\n# What's new\n" + links("#_1-set-up !#1-set-up #what-s-new !#whats-new"),
});

test(
  "VitePress includes count from the page, or with @ from the folder of pages",
  {
    ".vitepress/config.ts": "export default { srcDir: 'src' }",
    "src/a.js": "",
    "src/x/b.md": "",
    "src/x/a.md": "<<< @/a.js{2}\n\n<<< @/gone.js#part\n\n<!--@include: ./b.md{3,}-->\n\n" +
      "<!--@include: ./gone.md-->\n\n```md\n<<< @/shown.js\n```",
  },
  "@/gone.js",
  "./gone.md",
);

test("Docusaurus routes follow from slugs, ids and names without their numbers", {
  "docusaurus.config.js": "module.exports = { baseUrl: '/kettle/' }",
  "docs/01-guide/02-care.md": "## Scale",
  "docs/01-guide/index.md": "",
  "docs/01-guide/named.md": front("id: lid", links("./care !./02-gone")),
  "docs/moved.md": front("slug: /parts/spout"),
  "src/pages/shop.tsx": "",
  "docs/a.md": links(
    "/docs/guide/care#scale !/docs/guide/care#rust /kettle/docs/guide/care !/docs/01-guide/02-care " +
      "/docs/guide /docs/guide/lid /docs/parts/spout !/docs/moved ./moved.md !/docs/gone " +
      "!/docs/old/page /shop !/basket /blog/any /docs/category/any",
  ),
});

test("each instance of the Docusaurus docs plugin has its own folder and base", {
  "website/docusaurus.config.ts": `export default {
    presets: [["classic", { docs: { path: "../docs", routeBasePath: "/" } }]],
    plugins: [["@docusaurus/plugin-content-docs", { id: "api", path: "api", routeBasePath: "ref" }]],
    themeConfig: { docs: { sidebar: { hideable: true } } },
  }`,
  "website/api/boil.md": "",
  "docs/guide/a.md": links("/guide/a !/guide/gone /ref/boil !/ref/gone /search"),
});

test("Docusaurus routes are left alone where a plugin makes pages, or versions share them", {
  "one/docusaurus.config.js": "module.exports = { plugins: ['docusaurus-plugin-typedoc'] }",
  "one/docs/a.md": links("/docs/api !./gone.md"),
  "two/docusaurus.config.js": "",
  "two/versioned_docs/version-1/a.md": links("/docs/next/a !./gone"),
  "two/docs/a.md": "import Hot from './_gone.mdx';",
}, "./_gone.mdx");

test("Hugo routes follow from slugs, urls and aliases, unless its config has permalinks", {
  "one/hugo.toml": "baseURL = ''",
  "one/content/docs/My Page.md": front("slug: mine\naliases: [/docs/old/]"),
  "one/content/docs/a.md": links(
    "/docs/mine/ /docs/my-page/ ../old/ !/docs/gone/ /tags/tea/ /theme/",
  ),
  "two/config/_default/hugo.toml": "baseURL = ''",
  "two/config/_default/permalinks.toml": "",
  "two/content/docs/a.md": links("/docs/any/ !gone.md"),
});

test("a Jekyll page is served at its permalink alone, and includes a relative file", {
  "_config.yml": "",
  "guide/b.md": front("permalink: /guide/care/\nredirect_from: /guide/old"),
  "guide/a.md": links("/guide/care/ old !b.html !/guide/gone.html") +
    "\n{% include_relative gone.md %}",
}, "gone.md");

test("Starlight routes are slugs of file names, or come from front matter", {
  "astro.config.mjs": "import starlight from '@astrojs/starlight';",
  "src/content/docs/guide/Version 1.2.md": "",
  "src/content/docs/b.md": front("slug: guide/care"),
  "src/content/docs/a.md": links("/guide/version-12/ /guide/care/ !/guide/gone/"),
});

test("under Astro a link to a.md reaches a.mdx", {
  "astro.config.mjs": "",
  "src/content/b.mdx": "",
  "src/content/a.md": links("./b.md !./c.md"),
});

test("Hugo's slugs drop all of an emoji", {
  "hugo.toml": "baseURL = ''",
  "content/a.md": "# ⚙️ Set up\n" + links("#-set-up !#%EF%B8%8F-set-up"),
});

test("a relative address reaches Hugo's static files from the page's route", {
  "hugo.toml": "baseURL = ''",
  "static/img/a.png": "",
  "content/_index.md": links("img/a.png !img/gone.png"),
  "content/a.md": links("../img/a.png"),
});

test("an mdBook preprocessor may resolve labels, but no page of HTML", {
  "book.toml": "[preprocessor.spec]",
  "src/a.md": links("expr.assign !gone.html"),
});

test("Docusaurus 1 publishes the docs folder beside its own", {
  "website/siteConfig.js": "",
  "docs/b.md": "",
  "docs/x/a.md": links("b.md !c.md"),
});

test("a MyST include is checked, and a path from the root is not", {
  "conf.py": "project = 'x'",
  "a.md": "```{include} ../gone.md\n```\n\n```{literalinclude} /a.py\n```",
  "docs/a.md": "```{include} gone.md\n```",
}, "gone.md");

test("Docsify's nested menus belong to the outer site, whose aliases may add any page", {
  "one/_sidebar.md": "",
  "one/b.md": "",
  "one/x/_sidebar.md": links("b !gone"),
  "two/index.html": "window.$docsify = { alias: {} }",
  "two/a.md": links("changelog.md"),
});

test("GitBook gives ids to expandable blocks, and a prefix to ids that start with a digit", {
  ".gitbook.yaml": "",
  "a.md": "## 1. Fill\n\n<details>\n<summary>Admin</summary>\n\n" +
    links("#id-1.-fill #admin !#guest"),
});

test("a DocC image is found anywhere in its catalog, in any variant", {
  "Kettle.docc/Resources/lid~dark@2x.png": "",
  "Kettle.docc/Articles/a.md": links("lid lid.png !spout"),
  "spout.png": "",
});

test("a GitHub wiki finds a page by its name in any folder", {
  "_Sidebar.md": links("Green-Tea !Black-Tea"),
  "teas/Green Tea.md": "",
});

test("a menu does not hide the rules of the site around it", {
  "mkdocs.yml": "",
  "docs/x/.nav.yml": "",
  "docs/x/a.md": links("!gone/"),
});

test("two links that need an extension make a folder a site, and one does not", {
  "wiki/a.md": links("b b#any /any !gone !../gone !gone.md"),
  "wiki/b.md": front("slug: care"),
  "wiki/deep/c.md": links("../care #any"),
  "notes/a.md": links("!b !#any"),
  "notes/b.md": "",
});

test("links between a folder's subfolders count for it, and so do routes from its root", {
  "one/x/a.md": links("../y/b"),
  "one/y/b.md": links("../x/a"),
  "two/a.md": links("/a /x/b"),
  "two/x/b.md": "",
  "three/x/a.md": links("/base/x/a /base/x/a /base/any"),
});

test("an unknown generator at the root covers no subfolder", {
  "a.md": links("b b"),
  "b.md": "",
  "docs/c.md": links("!#gone"),
});

test("a folder that a symlink brings into a site has the site's routes and slugs", {
  "mkdocs.yml": "",
  "docs/guide": { link: "../guide" },
  "docs/b.md": links("guide/a.md#a-b !guide/a.md#a--b"),
  "guide/a.md": "# A - b\n" + links("../b/ #a-b !../gone.md"),
});

test("a line exists up to the last one, and a range needs only its first", {
  "a.ts": "1\n2\n3",
  "b.md": "# L9\n",
  "c.bin": "version https://git-lfs.github.com/spec/v1\n",
  "a.md": links("a.ts#L3 !a.ts#L4 a.ts#L2-L9 !a.ts#L4C1-L9C2 b.md#L9 !b.md?plain=1#L2 c.bin#L9"),
});

test("hugo.toml makes a site whatever it says, but config.toml must look like Hugo's", {
  "one/hugo.toml": "title = 'Kettle'",
  "one/content/a.md": links("../b/"),
  "one/content/b.md": "",
  "two/config.toml": "title = 'Kettle'",
  "two/content/a.md": links("!../c/"),
  "two/content/c.md": "",
});

test("a heading that links to #tab/ opens a tab", {
  "docs/toc.yml": "",
  "docs/a.md": "# [Gas](#tab/gas)\n" + links("!#table"),
});

test("a category of Docusaurus may have a page that the build makes", {
  "docusaurus.config.js": "",
  "docs/parts/_category_.json": '{"label": "Lids", "link": {\n"slug": "/spares"}}',
  "docs/a.md": links("/docs/spares !/docs/lids"),
});

test("ProperDocs is read as MkDocs is, and a site's build may write files for models", {
  "properdocs.yml": "",
  "docs/a.md": "# Fill & pour\n" + links("#fill-pour !#fill--pour llms-full.txt !parts.txt"),
});
