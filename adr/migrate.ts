import { Library } from "../markdown/library.ts";
import { Resolver } from "../markdown/resolver.ts";
import { withExactCase } from "../project/exact_case.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import type { Repository } from "../project/git/repository.ts";
import { isWithin } from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import {
  ADR_DIR_FILE,
  adrFolders,
  adrToolsFolder,
  type Config,
  DEFAULT_ADR_FOLDER as HOME,
} from "../state/config.ts";
import { readCollection } from "./collection.ts";
import { discover } from "./discover.ts";
import type { DecisionRecord } from "./record.ts";
import { Draft } from "./writing/draft.ts";
import { updateIndex } from "./writing/index_edits.ts";
import { relinkEdits, type Relocate } from "./writing/link_edits.ts";
import { highestOf } from "./writing/numbering.ts";
import type { Outcome } from "./writing/outcome.ts";
import { editPages, filesToMove } from "./writing/relocation.ts";
import { newlyShared, saveFolders, saveSharedNumbers } from "./writing/settings.ts";
import { splitLog } from "./writing/split_log.ts";

/** A migration's plan, and what a person needs to judge it. */
export interface Migration extends Outcome {
  records: number;
  /** Documents whose links could not be read, and so not be rewritten. */
  unread: string[];
  /** Numbers that several records will have. */
  shared: string[];
}

/** The one place that holds records outside the default folder, or else that folder. */
export function findSource(fs: FileSystem, config: Config): string {
  const named = adrFolders(fs, config).filter((folder) => folder !== HOME && locate(fs, folder));
  const { folders, logs } = discover(fs);
  const sources = named.length > 0
    ? named
    : [...folders, ...logs].filter((place) => place !== HOME);
  if (sources.length > 1) {
    throw new UserError(`records lie in several places; name one of: ${sources.join(", ")}`);
  }
  if (sources.length === 0 && !locate(fs, HOME)) {
    throw new UserError(
      "found no decision records; name their folder or file, or run cc-os adr init",
    );
  }
  return sources[0] ?? HOME;
}

/** Points `.adr-dir` and `adr.dir` at the new folder. `fs` is the project before the move. */
function repoint(draft: Draft, fs: FileSystem, config: Config, source: string): void {
  const stays = (folder: string): boolean =>
    !isWithin(source, folder) && locate(fs, folder)?.kind === "folder";
  const named = adrToolsFolder(fs);
  const isRepointed = named !== undefined && named !== HOME && !stays(named);
  if (isRepointed) {
    draft.editOrCreate(
      ADR_DIR_FILE,
      (text) => [{ start: 0, end: text.trimEnd().length, text: HOME }],
    );
  }
  const folders = adrFolders(fs, config).map((folder) => stays(folder) ? folder : HOME);
  saveFolders(draft, config, [...new Set([...folders, HOME])], isRepointed ? HOME : named ?? HOME);
}

function recordsToMigrate(fs: FileSystem, source: string): DecisionRecord[] {
  const found = readCollection(fs, [source]);
  if (found.length === 0 && source !== HOME) {
    throw new UserError(
      `found no decision records in ${source}; name the folder or file that holds them`,
    );
  }
  if (source !== HOME && isWithin(source, HOME)) {
    throw new UserError(
      `${source || "the root"} holds ${HOME} itself; adopt it where it lies with cc-os adr init`,
    );
  }
  if (found[0]?.file === source && !found[0].isEntry) {
    throw new UserError(`${source} is one record, not a log; name its folder`);
  }
  return found;
}

/** Plans to bring the folder or log at `source` into the default folder. */
export function planMigration(
  project: FileSystem,
  repository: Repository,
  config: Config,
  source: string,
): Migration {
  const fs = withExactCase(project);
  const [draft, resolver] = [new Draft(fs), new Resolver(new Library(fs))];
  const found = recordsToMigrate(fs, source);
  const isLog = fs.stat(source)?.kind === "file";
  const moved = isLog || isWithin(HOME, source) ? [] : filesToMove(fs, source);
  const homeOf = (path: string): string =>
    moved.length > 0 && isWithin(source, path) ? HOME + path.slice(source.length) : path;
  const highest = (): number =>
    highestOf(readCollection(fs, [HOME]).map(({ name }) => name.number));
  const relocate: Relocate = isLog
    ? splitLog(draft, found, HOME, highest(), resolver)
    : (path) => ({ path: homeOf(path) });
  const unread = editPages(
    draft,
    resolver,
    repository,
    source,
    (page) => page.path === source ? [] : relinkEdits(page, homeOf(page.path), relocate, resolver),
  );
  for (const file of moved) draft.move(file, homeOf(file));

  const records = readCollection(draft, [HOME]);
  const notices = updateIndex(draft, HOME, records);
  const shared = newlyShared(config, records);
  repoint(draft, fs, config, source);
  if (shared.length > 0) saveSharedNumbers(draft, config, shared);
  return { plan: draft.toPlan(), notices, records: found.length, unread, shared };
}
