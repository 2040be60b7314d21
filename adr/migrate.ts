import { isDocument } from "../markdown/document.ts";
import { Library } from "../markdown/library.ts";
import { Resolver } from "../markdown/resolver.ts";
import { editOrCreateFile, type EditPlan, type FileChange } from "../project/edit_plan.ts";
import { withExactCase } from "../project/exact_case.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import type { Repository } from "../project/git/repository.ts";
import { gitIgnore } from "../project/ignore.ts";
import { basename, child, dirname, isAbsolute, isWithin, join } from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import { walk } from "../project/walk.ts";
import {
  ADR_DIR_FILE,
  adrFolders,
  adrToolsFolder,
  type Config,
  DEFAULT_ADR_FOLDER as HOME,
} from "../state/config.ts";
import { collect, readCollection } from "./collection.ts";
import { discover } from "./discover.ts";
import { indexEdits, unionMergeEdits } from "./index_page.ts";
import { planSettings } from "./init.ts";
import { indexIn, pagesIn, sharedNumbers } from "./file_names.ts";
import { nextNumber } from "./writing/numbering.ts";
import type { DecisionRecord } from "./record.ts";
import { relinkEdits, type Relocate } from "./writing/link_edits.ts";
import { Rewrites } from "./writing/draft.ts";
import { splitLog } from "./writing/split_log.ts";

/** A migration's plan, and what a person needs to judge it. */
export interface Migration {
  plan: EditPlan;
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

function filesToMove(fs: FileSystem, source: string): string[] {
  if (isWithin(source, HOME)) {
    throw new UserError(
      `${source || "the root"} holds ${HOME} itself; adopt it where it lies with cc-os adr init`,
    );
  }
  const { files, unreadableFolders } = walk(fs, source);
  if (unreadableFolders.length > 0) {
    throw new UserError(`${unreadableFolders[0]} cannot be read; check its permissions`);
  }
  for (const link of files.filter((path) => fs.stat(path)?.kind === "symlink")) {
    const target = fs.readLink(link);
    if (isAbsolute(target) || isWithin(source, join(dirname(link), target))) continue;
    throw new UserError(
      `${link} is a symlink that a move would break; replace it with a file first`,
    );
  }
  return files;
}

/** Points `.adr-dir` and `adr.dir` at the new folder. */
function planPointers(
  fs: FileSystem,
  config: Config,
  source: string,
  records: DecisionRecord[],
): EditPlan {
  const stays = (folder: string): boolean =>
    !isWithin(source, folder) && locate(fs, folder)?.kind === "folder";
  const named = adrToolsFolder(fs);
  const isRepointed = named !== undefined && named !== HOME && !stays(named);
  const folders = [
    ...new Set([...adrFolders(fs, config).map((folder) => stays(folder) ? folder : HOME), HOME]),
  ];
  return [
    ...(isRepointed
      ? editOrCreateFile(
        fs,
        ADR_DIR_FILE,
        (text) => [{ start: 0, end: text.trimEnd().length, text: HOME }],
      )
      : []),
    ...planSettings(fs, config, folders, isRepointed ? HOME : named ?? HOME, records),
  ];
}

/** Every page whose links count, in excluded folders too, but not what is generated or installed. */
function pagesToRelink(fs: FileSystem, repository: Repository, source: string): string[] {
  const ignores = gitIgnore(fs, repository.personalRules);
  return walk(fs, "", (path, kind) => {
    const isFolder = kind === "folder";
    const isWanted = isFolder
      ? !/^(node_modules|\.cc-os)$/.test(basename(path))
      : kind === "file" && (isDocument(path) || /\.rst$/i.test(path));
    return isWanted &&
      (isWithin(source, path) || !ignores(path, isFolder) || repository.tracks(path));
  }).files;
}

function recordsToMigrate(fs: FileSystem, source: string): DecisionRecord[] {
  const found = readCollection(fs, [source]);
  if (found.length === 0 && source !== HOME) {
    throw new UserError(
      `found no decision records in ${source}; name the folder or file that holds them`,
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
  const resolver = new Resolver(new Library(fs));
  const found = recordsToMigrate(fs, source);
  const isLog = fs.stat(source)?.kind === "file";
  const split = isLog ? splitLog(found, HOME, nextNumber(pagesIn(fs, HOME)), resolver) : undefined;
  const moved = isLog || isWithin(HOME, source) ? [] : filesToMove(fs, source);
  const homeOf = (path: string): string =>
    moved.length > 0 && isWithin(source, path) ? HOME + path.slice(source.length) : path;
  const relocate: Relocate = split?.relocate ?? ((path) => ({ path: homeOf(path) }));

  const rewrites = new Rewrites(fs);
  const unread: string[] = [];
  for (const from of pagesToRelink(fs, repository, source)) {
    const document = resolver.library.tryRead(from);
    if (!document) {
      unread.push(from);
      continue;
    }
    const path = homeOf(from);
    const edits = from === source && split
      ? split.logEdits
      : relinkEdits(document, path, relocate, resolver);
    if (edits.length > 0 || path !== from) rewrites.add(path, { from, text: document.text, edits });
  }
  for (const { file, text } of split?.files ?? []) {
    rewrites.add(file, { text, edits: [], like: source });
  }

  const records = collect(rewrites.pagesIn(HOME));
  const originOf = (path: string): string | undefined =>
    moved.find((from) => homeOf(from) === path) ?? (fs.stat(path) && path);
  const index = indexIn(fs, HOME) ??
    homeOf((moved.length > 0 && indexIn(fs, source)) || child(HOME, "README.md"));
  const attributes = child(HOME, ".gitattributes");
  rewrites.amend(index, originOf(index), (text) => indexEdits(index, text, records));
  rewrites.amend(attributes, originOf(attributes), (text) => unionMergeEdits(index, text));

  const moves = moved.filter((from) => !rewrites.covers(from, homeOf(from)))
    .map((from): FileChange => ({ action: "move", from, path: homeOf(from) }));
  const shared = sharedNumbers(records.map(({ file }) => file), config["adr.shared_numbers"]);
  return {
    plan: [...rewrites.toPlan(), ...moves, ...planPointers(fs, config, source, records)],
    records: found.length,
    unread,
    shared: shared.map(({ number }) => number),
  };
}
