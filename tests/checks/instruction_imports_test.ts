import { includes, same } from "../support/assert.ts";
import { warningsIn } from "./findings.ts";

const FINE = {
  "a handle that is also a folder of code": {
    "CLAUDE.md": "Ask @api.",
    "api/a.ts": "",
    "api/README.md": "",
  },
  "a skipped import in code or a comment": {
    "CLAUDE.md":
      "`@a.mdc`\n\n<!--\n@a.mdc\n-->\n\n```\n<rules>\n@b.md\n```\n\n<pre>\n@b.md\n</pre>",
    "a.mdc": "",
    "b.md": "",
  },
  "a missing file where the client would not look": { "CLAUDE.md": "<rules>\n@gone.md\n</rules>" },
  "a look-alike in imported code": { "CLAUDE.md": "@a.ts", "a.ts": "// @see/gone.ts" },
  "punctuation outside the emphasis": { "CLAUDE.md": "**See @a.json**.", "a.json": "" },
  "an import in an imported file that is excluded": {
    "CLAUDE.md": "@a.md",
    "a.md": "@gone.md",
    ".claude/settings.local.json": '{"claudeMdExcludes": ["/p/a.md"]}',
  },
};

for (const [what, files] of Object.entries(FINE)) {
  Deno.test(`no warning for ${what}`, async () => same(await warningsIn(files), []));
}

Deno.test("a bare folder name is an import when the folder holds pages", async () => {
  includes(
    (await warningsIn({ "CLAUDE.md": "\nRead @docs", "docs/a.md": "" }))[0],
    "CLAUDE.md:2 imports the folder @docs",
  );
});

Deno.test("AGENTS.md takes the place of a CLAUDE.md that is excluded", async () => {
  const files = {
    "CLAUDE.md": "# Ours",
    "AGENTS.md": "@gone.md",
    ".claude/settings.json": '{"claudeMdExcludes": ["**/CLAUDE.md"]}',
  };
  includes((await warningsIn(files))[0], "AGENTS.md:1");
});
