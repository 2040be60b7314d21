// Where the reader of a document may be when they run one of its commands.

import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import type { Manifests } from "../../../project/manifests/manifests.ts";
import { nodePackage } from "../../../project/manifests/package_json.ts";
import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { namePattern } from "../../../project/manifests/task_files.ts";
import { weakMemo } from "../../../project/memo.ts";
import { ancestors, basename, dirname, join } from "../../../project/path.ts";
import type { Command } from "./extract.ts";

/** The folders in which a command may be run. There are none after a `cd` to an unknown place. */
export interface Folders {
  paths: string[];
  /** They hold only if a repository that the reader cloned is this one. */
  assumeOwnClone: boolean;
}

/** With more folders than this to choose from, the reader may be anywhere. */
export const MAX_FOLDERS = 64;

/** The document's own folder and those above it, and where its `cd` commands lead from those. */
export function foldersFor({ file, moves, staysMoved }: Command, manifests: Manifests): Folders {
  let [seen, entered, assumeOwnClone] = [ancestors(dirname(file)), [] as string[], false];
  const most = seen.length + MAX_FOLDERS;
  for (const { path, entersClone } of moves) {
    const enter = (from: string, way: string): string[] =>
      [manifests.enter(from, way)].filter((found): found is string =>
        found !== undefined && !manifests.isHollow(found)
      );
    entered = seen.flatMap((from) => enter(from, path));
    const [first, ...rest] = join(path).split("/");
    const isOwnName = basename(manifests.read(nodePackage, "")?.name ?? "/") === first &&
      first !== "";
    if (entersClone || (isOwnName && entered.length === 0)) {
      assumeOwnClone ||= !isOwnName && entered.length === 0;
      entered.push(...enter("", rest.join("/")));
    }
    seen = [...new Set([...seen, ...entered])];
    if (entered.length === 0 || seen.length > most) return { paths: [], assumeOwnClone };
  }
  return { paths: staysMoved ? entered : seen, assumeOwnClone };
}

/** What a section says in words, the comments in its code included. */
export const proseOf: (section: Block[]) => string = weakMemo((section) =>
  section.map(({ kind, text }) =>
    kind === "code"
      ? text.match(/#.*/g)?.join("\n")
      : text.replace(/`([^`]*)`/g, (span, code) => code.includes(" ") ? "" : span)
  ).join("\n")
);

function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\w-]+/g));
}

const wordsOfSection = weakMemo((section: Block[]) => wordsIn(proseOf(section)));
const wordsAfterCd = weakMemo(({ text }: Document) =>
  wordsIn(text.match(/(?<=\bcd )[\w@./-]+/g)?.join(" ") ?? "")
);

/** The folders that hold one of a runner's manifests, by their names in lower case. */
function foldersByName(manifests: Manifests, program: string): Map<string, string[]> {
  const pattern = namePattern(RUNNERS.get(program)!);
  const folders = new Set(manifests.files().filter((file) => pattern.test(file)).map(dirname));
  return Map.groupBy(folders, (folder) => basename(folder).toLowerCase());
}

const namedIn = weakMemo((byName: Map<string, string[]>) =>
  weakMemo((words: Set<string>) =>
    [...words].flatMap((word) => byName.get(word)?.slice(0, MAX_FOLDERS) ?? [])
  )
);

/** The folders with a manifest that the command's section names, or that its document enters. */
export function foldersNamed(command: Command, document: Document, manifests: Manifests): string[] {
  const among = namedIn(manifests.read(foldersByName, command.call.program));
  return [wordsOfSection(command.section), wordsAfterCd(document)]
    .flatMap((words) => among(words).slice(0, MAX_FOLDERS + 1));
}
