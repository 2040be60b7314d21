// Some files decide how references resolve without being named by them.

import { mayCite } from "../../adr/scopes/citations.ts";
import { isDocument } from "../../markdown/document.ts";
import { isAgentInstructions } from "../../markdown/instruction_files.ts";
import { Library } from "../../markdown/library.ts";
import { foldersWithInstructions } from "../../markdown/loaded_files.ts";
import { whatLoads } from "../../markdown/loading.ts";
import { siteEffects } from "../../markdown/sites/effects.ts";
import { locate, tryReadText } from "../../project/file_system.ts";
import { basename, dirname, isWithin, stem } from "../../project/path.ts";
import { adrFolders } from "../../state/config.ts";
import { isGuide } from "../purpose.ts";
import { mayHoldCommand } from "../references/commands/hints.ts";
import { cameOrWent, holding, namingBare, spellings } from "./by_target.ts";
import type { Change, Reach } from "./change.ts";

type Manifests = typeof import("../references/commands/affected.ts");

/** The label of a scope, as opposed to the same words in a sentence. */
const APPLIES_TO = /applies.to(?<![a-z,] applies.to)(?! [a-z])/i;

/** Any file on the way to an import decides whether it is loaded, so every missing one counts. */
export function byImport({ now, files, parsed }: Change): Reach[] {
  const { missing } = whatLoads(now, foldersWithInstructions(files), new Library(now, parsed).read);
  const importers = new Set(missing.map(({ file }) => file));
  return [{ covers: (path) => importers.has(path), references: ({ kind }) => kind === "import" }];
}

/** A record may retire or revive another, and a file that goes may be the last that a scope had. */
export function byRecord({ now, config, paths, removed }: Change): Reach[] {
  const folders = adrFolders(now, config).flatMap((
    each,
  ) => [each, locate(now, each)?.path ?? each]);
  const isAmongRecords = (path: string): boolean => folders.some((each) => isWithin(each, path));
  const touchesRecord = paths.some(isAmongRecords);
  if (!touchesRecord && removed.length === 0) return [];
  return [{
    covers: (path) => isAgentInstructions(path) || isAmongRecords(path),
    mayReach: (text, path) =>
      isAgentInstructions(path) ? text.startsWith("---") : APPLIES_TO.test(text),
    references: ({ kind }) => kind === "glob",
  }, {
    covers: (path) => touchesRecord && isGuide(path),
    mayReach: mayCite,
  }];
}

/** A copy of a document is not checked, so it is reached when its original changes. */
export function byCopy({ before, paths }: Change): Reach[] {
  const originals = Map.groupBy(paths.filter(isDocument), basename);
  const above = (path: string): string[] =>
    originals.get(basename(path))?.filter((other) =>
      other !== path && isWithin(dirname(other), path)
    ) ?? [];
  return [{
    covers: (path) => above(path).length > 0,
    mayReach: (text, path) => above(path).some((other) => tryReadText(before, other) === text),
    references: () => true,
    names: () => true,
  }];
}

/** A manifest decides every command. Some commands also name a file to run, or a folder to run in. */
export async function byTask(change: Change): Promise<Reach[]> {
  const { now, files, paths, removed } = change;
  const oneSided = cameOrWent(change);
  const names = [...paths, ...oneSided].filter((path) => !isDocument(path))
    .map((path) => spellings(removed.includes(path) ? stem(path) : basename(path)));
  if (names.length === 0) return [];
  const { mayAlterCommands } = await import(
    import.meta.resolve("../references/commands/affected.ts")
  ) as Manifests;
  const ways: Reach[] = mayAlterCommands(now, files, paths, oneSided) ? [{}] : holding(names);
  return ways.map(({ mayReach, clues }) => ({
    mayReach: (text, path) => (mayReach?.(text, path) ?? true) && mayHoldCommand(text),
    clues,
    references: ({ kind }) => kind === "command",
  }));
}

/** A site's config, routes and other links decide its links. `texts` are those already reached. */
export function bySite(change: Change, texts: Map<string, string>): Reach[] {
  const { before, now, paths, removed, parsed } = change;
  // A folder may cease to be a wiki when a page goes that was linked without its extension.
  const linking = namingBare(removed.filter(isDocument)).flatMap(({ mayReach }) =>
    [...texts.keys()].filter((path) => mayReach!(texts.get(path)!, path))
  );
  const effects = [before, now].map((fs) => siteEffects(fs, paths, linking, parsed));
  const folders = effects.flatMap(({ folders }) => folders);
  return [...holding(effects.flatMap(({ words }) => words).map(spellings)), {
    covers: (path) => folders.some((folder) => isWithin(folder, path)),
    // Only a site's config can make a page one for readers, whose paths are judged otherwise.
    references: ({ kind }) => kind === "link" || kind === "anchor" || !paths.every(isDocument),
  }];
}
