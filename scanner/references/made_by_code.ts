import { type Git, linesOf } from "../../project/git/git.ts";
import { join } from "../../project/path.ts";
import { isCode } from "../purpose.ts";
import type { Suspect } from "./suspect.ts";

const SOURCES = ["js", "mjs", "cjs", "ts", "tsx", "py", "go", "rs", "rb", "java", "sh"];
const COMMENT = /^\s*(\/\/|\/?\*|#)/;

/**
 * A missing data file or folder that the project's own code spells out is one that the program
 * makes, or reads on its users' machines. It stays a fault only if git shows that it moved.
 */
export async function doubtPathsInCode(suspects: Suspect[], git: Git): Promise<Suspect[]> {
  const pathOf = ({ value }: Suspect): string => join(".", value.split(/[:#]/)[0]);
  const asked = [...new Set(suspects.map(pathOf))]
    .filter((path) =>
      path.includes("/") && !isCode(path) && !/^(src|lib|docs?|packages|apps)\//.test(path)
    );
  if (asked.length === 0) return suspects;
  const args = ["grep", "-IFh", "--no-color", "--no-line-number", "--no-column", "-f", "-", "--"];
  const found = await git(
    [...args, ...SOURCES.map((each) => `*.${each}`)],
    asked.join("\n") + "\n",
  );
  const code = linesOf(found).filter((line) => !COMMENT.test(line)).join("\n");
  const made = new Set(asked.filter((path) => code.includes(path)));
  return suspects.map((suspect) =>
    made.has(pathOf(suspect)) ? { ...suspect, needsProof: true } : suspect
  );
}
