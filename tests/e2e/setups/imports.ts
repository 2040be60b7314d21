import { SKIPPED_EXTENSIONS } from "../../../markdown/loading.ts";
import { CANARY, modelHeard, modelWasSpared, settings } from "./observe.ts";

const importing = (text, target = "a.md") => ({ "CLAUDE.md": `${text}\n`, [target]: CANARY });
const chain = (hops) => ({
  "CLAUDE.md": "@1.md",
  ...Object.fromEntries(
    Array.from(
      { length: hops },
      (_, at) => [`${at + 1}.md`, at + 1 < hops ? `@${at + 2}.md` : CANARY],
    ),
  ),
});
const UNREAD = SKIPPED_EXTENSIONS.map((extension) => `a.${extension}`);

/** The same import, of a file that is there and of one that is not, from a file that loads. */
const from = (what, files) => ({
  works: modelHeard,
  healthy: { ...files, "a.md": CANARY },
  faulty: { [what]: { ...files, "b.md": CANARY } },
});

export const IMPORTS = {
  "import-missing": [
    from("from CLAUDE.md", { "CLAUDE.md": "Follow @a.md." }),
    from("from .claude/AGENTS.md", { ".claude/AGENTS.md": "@../a.md" }),
    from("from AGENTS.md beside an empty CLAUDE.md", { "CLAUDE.md": "\n", "AGENTS.md": "@a.md" }),
    from("from an .rst file", { "CLAUDE.md": "@guide.rst", "guide.rst": "@a.md" }),
    from("from a linked folder of rules", {
      ".claude/rules/team": { link: "../../team" },
      "team/rule.md": "@../a.md",
    }),
    {
      works: modelWasSpared,
      healthy: {
        ...settings({ claudeMdExcludes: ["**/CLAUDE.md"] }),
        "CLAUDE.md": `${CANARY} @a.md`,
      },
      faulty: { "from a file that is not excluded": { "CLAUDE.md": `${CANARY} @a.md` } },
    },
  ],
  "import-folder": {
    works: modelHeard,
    healthy: importing("@docs/a.md", "docs/a.md"),
    faulty: { "docs/": importing("@docs/", "docs/a.md") },
  },
  "import-extension": {
    works: modelHeard,
    healthy: { ...importing("@a.md", "a.mdc"), "a.md": { link: "a.mdc" } },
    faulty: {
      "every listed extension": Object.assign(
        {},
        ...UNREAD.map((name) => importing(`@${UNREAD.join(" @")}`, name)),
      ),
    },
  },
  "import-runs-on": {
    works: modelHeard,
    healthy: importing("(See @a.md), and @a.md:12."),
    faulty: {
      "a full stop of another script": importing("@a.md。"),
      "a possessive": importing("@a.md's"),
      "a line number": importing("@a.md:12"),
      "punctuation after another type than .md": importing(
        "@a.json, @a.json. @a.json: (or @a.json)",
        "a.json",
      ),
      "the bar of a table": importing("| a |\n|---|\n| @a.md|"),
    },
  },
  "import-in-html": {
    works: modelHeard,
    healthy: importing("<rules>\n\n@a.md\n</rules>"),
    faulty: {
      "on the next line": importing("<rules>\n@a.md\n</rules>"),
      "a tag with an underscore": importing("<code_style>\n@a.md\n</code_style>"),
    },
  },
  "import-too-deep": {
    works: modelHeard,
    healthy: chain(4),
    faulty: { "the fifth hop": chain(5) },
  },
};
