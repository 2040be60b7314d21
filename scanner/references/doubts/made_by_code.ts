import { realPart } from "../../../markdown/mentions.ts";
import { linesOf } from "../../../project/git/git.ts";
import type { Repository } from "../../../project/git/repository.ts";
import { batched } from "../../../project/batched.ts";
import { weakMemo } from "../../../project/memo.ts";
import { join } from "../../../project/path.ts";
import { isCode } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import type { PathMiss } from "../path_places.ts";

const SOURCES = ["js", "mjs", "cjs", "ts", "tsx", "py", "go", "rs", "rb", "java", "sh"];
const GREP = ["grep", "-IFh", "--no-color", "--no-line-number", "--no-column", "--no-textconv"];
const COMMENT = /^\s*(\/\/|\/?\*|#)/;
const SOURCE_FOLDER = /(^|\/)(src|lib)\/|^(docs?|packages|apps)(\/|$)/;

/** Whether the committed code spells out a path, outside its comments. One search serves a scan. */
const spelledIn = weakMemo(({ git, log }: Repository) =>
  batched(async (paths: string[]) => {
    const [head] = log.options.starts;
    if (head === undefined) return paths.map(() => false);
    const sources = SOURCES.map((extension) => `*.${extension}`);
    const found = await git([...GREP, "-f", "-", head, "--", ...sources], `${paths.join("\n")}\n`);
    const code = linesOf(found).filter((line) => !COMMENT.test(line)).join("\n");
    return paths.map((path) => code.includes(path));
  })
);

export const madeByCode: Doubt<PathMiss> = {
  name: "made_by_code",
  why: "The project's code still spells out this data path, so it makes it or reads it elsewhere.",
  example: {
    "CLAUDE.md": "State is in `data/state.json`.",
    "data/a.json": "",
    "main.py": 'open("data/state.json")',
  },
  despite: "existed",
  async applies({ reference: { written, form } }, { repository }, evidence) {
    const path = join(".", realPart(written));
    if (form === "tree" || !/[./]/.test(path) || isCode(path) || SOURCE_FOLDER.test(path)) {
      return false;
    }
    // Until a removal is committed, the committed code says nothing about it.
    const removal = await evidence.removal();
    if (removal && removal.commit === undefined) return false;
    // A file that kept its name is still spelled out, wherever it went.
    return await spelledIn(repository)(path) &&
      !(await evidence.whereabouts())?.path.endsWith(path);
  },
};
