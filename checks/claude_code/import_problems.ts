import { Library } from "../../markdown/library.ts";
import { type MissingImport, type SkippedImport, whatLoads } from "../../markdown/loading.ts";
import { locate, tryReadText } from "../../project/file_system.ts";
import { gitIgnore, readPersonalRules, wouldIgnore } from "../../project/ignore.ts";
import { isWithin } from "../../project/path.ts";
import { shorten } from "../../project/text.ts";
import type { CheckContext, Problem } from "../check.ts";
import { type Place, problemAt, type Wording } from "./finding.ts";

const effect = "skips it";

/** The words for each reason to pass over an import. */
export const IMPORT_RULES: Record<SkippedImport["reason"] | "missing", Wording> = {
  missing: {
    name: "import-missing",
    fault: "imports @%, which is missing",
    effect,
    remedy: "fix or remove it",
    isPlain: true,
  },
  folder: {
    name: "import-folder",
    fault: "imports the folder @%",
    effect,
    remedy: "import its files, or drop the @",
  },
  extension: {
    name: "import-extension",
    fault: "imports @%, a type of file that is not read",
    effect,
    remedy: "import a .md symlink to it, or drop the @",
  },
  runs_on: {
    name: "import-runs-on",
    fault: "has no space after the path in @%",
    effect: "skips the import",
    remedy: "add one",
  },
  in_html: {
    name: "import-in-html",
    fault: "imports @% straight after an HTML tag",
    effect,
    remedy: "put a blank line between them",
  },
  too_deep: {
    name: "import-too-deep",
    fault: "imports @% five imports deep",
    effect,
    remedy: "import it from a file nearer CLAUDE.md",
  },
};

/** A file that git ignores may be absent, and so may one in a submodule that is not checked out. */
function mayBeAbsent({ fs, launch }: CheckContext): (path: string) => boolean {
  const ignores = gitIgnore(fs, readPersonalRules(fs, launch));
  const submodules = [...tryReadText(fs, ".gitmodules")?.matchAll(/^\s*path *= *(.+)/gm) ?? []]
    .map((found) => found[1].trim());
  return (path) =>
    wouldIgnore(ignores, path) ||
    submodules.some((folder) => isWithin(folder, path) && !fs.list(folder)?.size);
}

function missingProblem(place: Place, meant: string | undefined): Problem {
  const rule = meant === undefined ? IMPORT_RULES.missing : {
    ...IMPORT_RULES.missing,
    fault: "imports @%, which is not beside it",
    remedy: `write @${shorten(meant)}`,
  };
  return problemAt(rule, place);
}

/** What Claude Code fails to load of the instructions for the launch folder. */
export function importProblems(ctx: CheckContext): Problem[] {
  const { fs, launch } = ctx;
  const { read } = new Library(fs);
  const { loaded, missing, skipped, unreadable } = whatLoads(fs, [launch.folder], read);
  const placeOf = ({ file, excerpt }: MissingImport | SkippedImport): Place => ({
    file,
    line: read(file).position(excerpt.start).line,
    subject: excerpt.value,
  });
  const isExcused = mayBeAbsent(ctx);
  return [
    ...unreadable.map(({ message }) => ({ line: shorten(message, 120), detail: message })),
    ...missing.filter(({ path }) => !isExcused(path))
      .map((each) => missingProblem(placeOf(each), each.meant)),
    // Nothing is lost where the same file also loads by another way.
    ...skipped.filter(({ path }) => !loaded.has(locate(fs, path)!.path))
      .map((each) => problemAt(IMPORT_RULES[each.reason], placeOf(each))),
  ];
}
