// Some files decide how references resolve without being named by them.

import { mayCite } from "../../adr/governing.ts";
import { isDocument } from "../../markdown/document.ts";
import { isAgentInstructions } from "../../markdown/instruction_files.ts";
import { Library } from "../../markdown/library.ts";
import { foldersWithInstructions } from "../../markdown/loaded_files.ts";
import { whatLoads } from "../../markdown/loading.ts";
import { siteEffects } from "../../markdown/sites/effects.ts";
import { tryReadText } from "../../project/file_system.ts";
import { basename, isWithin, stem } from "../../project/path.ts";
import { isGuide, purposeFinder } from "../purpose.ts";
import { mayAlterCommands } from "../references/commands/affected.ts";
import { mayHoldCommand } from "../references/commands/extract.ts";
import { cameOrWent, holding, namingBare, spellings } from "./by_target.ts";
import type { Change, Reach } from "./change.ts";

/** The label of a scope, as opposed to the same words in a sentence. */
const APPLIES_TO = /applies.to(?<![a-z,] applies.to)(?! [a-z])/i;

/** Any file on the way to an import decides whether it is loaded, so every missing one counts. */
export function byImport({ now, files }: Change): Reach[] {
  const { missing } = whatLoads(now, foldersWithInstructions(files), new Library(now).read);
  const importers = new Set(missing.map(({ file }) => file));
  return [{ mayReach: (path) => importers.has(path), references: ({ kind }) => kind === "import" }];
}

/** A record may retire or revive another, and a file that goes may be the last that a scope had. */
export function byRecord({ now, config, paths, removed }: Change): Reach[] {
  const purposeOf = purposeFinder(new Library(now), config, []);
  const touchesRecord = paths.some((path) =>
    /\.(md|rst)$/i.test(path) && purposeOf(path) === "record"
  );
  return [{
    mayReach: (path, text) =>
      (touchesRecord || removed.length > 0) &&
      (isAgentInstructions(path) ? text.startsWith("---") : APPLIES_TO.test(text)),
    references: ({ kind }) => kind === "glob",
  }, {
    mayReach: (path, text) => touchesRecord && isGuide(path) && mayCite(text),
  }];
}

/** A copy of a document is not checked, so it is reached when its original changes. */
export function byCopy({ before, paths }: Change): Reach[] {
  const originals = Map.groupBy(paths, basename);
  return [{
    mayReach: (path, text) =>
      !!originals.get(basename(path))?.some((other) =>
        other !== path && tryReadText(before, other) === text
      ),
    references: () => true,
    names: () => true,
  }];
}

/** A manifest decides every command. Some commands also name a file to run, or a folder to run in. */
export function byTask(change: Change): Reach[] {
  const { now, files, paths, removed } = change;
  const oneSided = cameOrWent(change);
  const altersAll = mayAlterCommands(now, files, paths, oneSided);
  const { mayReach } = holding(
    [...paths, ...oneSided].filter((path) => !isDocument(path)).map((path) =>
      spellings(removed.includes(path) ? stem(path) : basename(path))
    ),
  );
  return [{
    mayReach: (path, text) => (altersAll || mayReach(path, text)) && mayHoldCommand(text),
    references: ({ kind }) => kind === "command",
  }];
}

/** A site's config, routes and other links decide its links. */
export function bySite(change: Change, texts: Map<string, string>): Reach[] {
  const { before, now, paths, removed } = change;
  // A folder may cease to be a wiki when a page goes that was linked without its extension.
  const { mayReach } = namingBare(removed.filter(isDocument));
  const linking = [...texts.keys()].filter((path) => mayReach(path, texts.get(path)!));
  const effects = [before, now].map((fs) => siteEffects(fs, paths, linking));
  const folders = effects.flatMap(({ folders }) => folders);
  return [holding(effects.flatMap(({ words }) => words).map(spellings)), {
    mayReach: (path) => folders.some((folder) => isWithin(folder, path)),
    // Only a site's config can make a page one for readers, whose paths are judged otherwise.
    references: ({ kind }) => kind === "link" || kind === "anchor" || !paths.every(isDocument),
  }];
}
