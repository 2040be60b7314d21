import { isDocument } from "../markdown/document.ts";
import { Library } from "../markdown/library.ts";
import { Resolver } from "../markdown/resolver.ts";
import { createFile, editFile, editOrCreateFile, type EditPlan } from "../project/edit_plan.ts";
import { withExactCase } from "../project/exact_case.ts";
import { type FileSystem, locate, readText } from "../project/file_system.ts";
import type { Repository } from "../project/git/repository.ts";
import { gitIgnore } from "../project/ignore.ts";
import { basename, child, dirname, isAbsolute, isWithin, join } from "../project/path.ts";
import { compareText } from "../project/text.ts";
import { applyEdits, type TextEdit } from "../project/text_edit.ts";
import { UserError } from "../project/user_error.ts";
import { walk } from "../project/walk.ts";
import {
  ADR_DIR_FILE,
  adrFolders,
  adrToolsFolder,
  type Config,
  DEFAULT_ADR_FOLDER as HOME,
} from "../state/config.ts";
import { collect, readCollection, readPages } from "./collection.ts";
import { discover } from "./discover.ts";
import { indexEdits, unionMergeEdits } from "./index_page.ts";
import { planSettings } from "./init.ts";
import { indexIn, pagesIn, sharedNumbers } from "./names.ts";
import { nextNumber } from "./naming.ts";
import { readPage } from "./page.ts";
import type { DecisionRecord } from "./relations.ts";
import { relinkEdits, type Relocate } from "./relink.ts";
import { splitLog } from "./split_log.ts";

/** A migration's plan, and what a person needs to judge it. */
export interface Migration {
  plan: EditPlan;
  records: number;
  /** Documents whose links could not be read, and so not be rewritten. */
  unread: string[];
  /** Numbers that several records will have. */
  shared: string[];
}

/** What becomes of one file that has text. `from` is absent for a new one. */
interface Outcome {
  from?: string;
  text: string;
  edits: TextEdit[];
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

/** Plans to bring the folder or log at `source` into the default folder. */
export function planMigration(
  project: FileSystem,
  repository: Repository,
  config: Config,
  source: string,
): Migration {
  const fs = withExactCase(project);
  const resolver = new Resolver(new Library(fs));
  const found = readCollection(fs, [source]);
  if (found.length === 0 && source !== HOME) {
    throw new UserError(
      `found no decision records in ${source}; name the folder or file that holds them`,
    );
  }
  const isLog = fs.stat(source)?.kind === "file";
  if (isLog && !found[0].isEntry) {
    throw new UserError(`${source} is one record, not a log; name its folder`);
  }
  const split = isLog ? splitLog(found, HOME, nextNumber(pagesIn(fs, HOME)), resolver) : undefined;
  const moved = new Set(isLog || isWithin(HOME, source) ? [] : filesToMove(fs, source));
  const homeOf = (path: string): string =>
    moved.size > 0 && isWithin(source, path) ? HOME + path.slice(source.length) : path;
  const relocate: Relocate = split?.relocate ?? ((path) => ({ path: homeOf(path) }));

  const outcomes = new Map<string, Outcome>();
  const settle = (path: string, outcome: Outcome): void => {
    if (outcomes.has(path) || (path !== outcome.from && fs.stat(path))) {
      throw new UserError(
        `${path} already exists, and ${
          outcome.from ?? source
        } would take its place; rename one of them first`,
      );
    }
    outcomes.set(path, outcome);
  };
  const unread: string[] = [];
  const ignores = gitIgnore(fs, repository.personalRules);
  const pages = walk(
    fs,
    "",
    (path, kind) =>
      (kind === "folder"
        ? !/^(node_modules|\.cc-os)$/.test(basename(path))
        : kind === "file" && (isDocument(path) || /\.rst$/i.test(path))) &&
      (isWithin(source, path) || !ignores(path, kind === "folder") || repository.tracks(path)),
  ).files;
  for (const path of pages) {
    const document = resolver.library.tryRead(path);
    if (!document) unread.push(path);
    else {
      const edits = path === source && split
        ? split.logEdits
        : relinkEdits(document, homeOf(path), relocate, resolver);
      if (edits.length > 0 || moved.has(path)) {
        settle(homeOf(path), { from: path, text: document.text, edits });
      }
    }
  }
  for (const { file, text } of split?.files ?? []) settle(file, { text, edits: [] });

  const arrived = [...outcomes].filter(([path]) => isWithin(HOME, path)).map((
    [path, { text, edits }],
  ) => readPage(path, applyEdits(text, edits)));
  const records = collect(
    [...readPages(fs, [HOME]).filter(({ file }) => !outcomes.has(file)), ...arrived].sort((a, b) =>
      compareText(a.file, b.file)
    ),
  );
  const amend = (path: string, editsFor: (text: string) => TextEdit[]): void => {
    const from = [source + path.slice(HOME.length)].find((old) => moved.has(old)) ??
      (fs.stat(path) && path);
    if (!outcomes.has(path)) {
      settle(path, { from, text: (from && readText(fs, from)) ?? "", edits: [] });
    }
    const outcome = outcomes.get(path)!;
    const edits = editsFor(outcome.text);
    // A link inside the marked block is rewritten with the block.
    outcome.edits = [
      ...outcome.edits.filter(({ start }) =>
        !edits.some((edit) => start > edit.start && start < edit.end)
      ),
      ...edits,
    ];
  };
  const index = indexIn(fs, HOME) ??
    homeOf((moved.size > 0 && indexIn(fs, source)) || child(HOME, "README.md"));
  amend(index, (text) => indexEdits(index, text, records));
  amend(child(HOME, ".gitattributes"), (text) => unionMergeEdits(index, text));

  const plan: EditPlan = [
    ...[...outcomes].flatMap(([path, { from, text, edits }]) =>
      from ? editFile(fs, from, text, edits, path) : createFile(
        path,
        applyEdits(text, edits),
        split && text !== "" ? fs.read(source) : undefined,
      )
    ),
    ...[...moved].filter((from) => outcomes.get(homeOf(from))?.from !== from).map((from) => ({
      action: "move" as const,
      from,
      path: homeOf(from),
    })),
    ...planPointers(fs, config, source, records),
  ];
  const shared = sharedNumbers(records.map(({ file }) => file), config["adr.shared_numbers"]).map((
    { number },
  ) => number);
  return { plan, records: found.length, unread, shared };
}
