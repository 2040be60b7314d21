import { type Git, linesOf } from "../../project/git/git.ts";
import { ancestors, join } from "../../project/path.ts";
import { isCode } from "../purpose.ts";
import type { Suspect } from "./suspect.ts";

/**
 * Drops the missing paths that the project's own code spells out, in one search. Such a data file
 * or folder is one that the program makes, or reads on its users' machines.
 */
export async function withoutPathsMadeByCode(suspects: Suspect[], git: Git): Promise<Suspect[]> {
  const pathOf = ({ value }: Suspect): string => join(".", value.split(/[:#]/)[0]);
  const asked = [...new Set(suspects.map(pathOf))]
    .filter((path) =>
      path.includes("/") && !isCode(path) && !/^(src|lib|docs?|packages|apps)\//.test(path)
    );
  if (asked.length === 0) return suspects;
  const sources = ["js", "mjs", "cjs", "ts", "tsx", "py", "go", "rs", "rb", "java", "sh"].map((
    each,
  ) => `*.${each}`);
  const args = [
    "grep",
    "-IFoh",
    "--no-color",
    "--no-line-number",
    "--no-column",
    "--no-recurse-submodules",
    "-f",
    "-",
    "--",
    ...sources,
  ];
  const spelled = linesOf(await git(args, asked.join("\n") + "\n"));
  const made = new Set(spelled.flatMap(ancestors));
  return suspects.filter((suspect) =>
    !(asked.includes(pathOf(suspect)) && made.has(pathOf(suspect)))
  );
}
