import { type Document, isDocument } from "../markdown/document.ts";
import { Library } from "../markdown/library.ts";
import { Resolver } from "../markdown/resolver.ts";
import type { Day } from "../project/dates.ts";
import { withExactCase } from "../project/exact_case.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import type { History } from "../project/git/history.ts";
import type { Repository } from "../project/git/repository.ts";
import { pathMatcher } from "../project/glob.ts";
import { gitIgnore, wouldIgnore } from "../project/ignore.ts";
import { lazy, memo } from "../project/memo.ts";
import { ancestors, basename, dirname, isWithin, leavesRoot } from "../project/path.ts";
import { compareText } from "../project/text.ts";
import { walk } from "../project/walk.ts";
import { ADR_FOLDER_NAME, adrFolders, type Config } from "../state/config.ts";
import { documentAdmitter, prunedFolders, type SkipReason } from "./exclusions.ts";
import { silencedLines } from "./inline_ignore.ts";
import { isSample } from "./purpose.ts";
import { pathMentions } from "./references/path_mentions.ts";
import type { Finding, Survey } from "./signal.ts";
import { SIGNALS } from "./signals/all.ts";

/** Everything that a scan depends on. The same options give the same result. */
export interface ScanOptions {
  /** The project's files, from its root. */
  fs: FileSystem;
  /** Paths or globs to scan. None means all that `scan.include` allows. */
  scope: string[];
  config: Config;
  repository: Repository;
  today: Day;
  /** Told how many documents are read, of how many. */
  onProgress?(done: number, total: number): void;
}

/** A finding, with the signal that made it. */
export interface SignalFinding extends Finding {
  signal: string;
}

/** What a scan found. Findings are in the order of their documents, then of the signals. */
export interface ScanResult {
  history: History["extent"];
  documents: Document[];
  findings: SignalFinding[];
  skipped: { path: string; reason: SkipReason }[];
}

/** Finds the facts that show documents to be stale. It only reads. */
export class Scanner {
  constructor(readonly options: ScanOptions) {}

  async scan(): Promise<ScanResult> {
    const { scope, config, repository, onProgress } = this.options;
    const { survey, paths, unreadableFolders } = this.#survey();
    const filters = [scope, config["scan.include"]].filter((globs) => globs.length > 0).map(
      pathMatcher,
    );
    const isInScope = (path: string): boolean => filters.every((matches) => matches(path));
    const admit = documentAdmitter(survey.fs, survey.resolver.library);
    const skipped: ScanResult["skipped"] = unreadableFolders.filter(isInScope).map((path) => ({
      path,
      reason: "unreadable",
    }));
    const inScope = paths.filter(isInScope);
    const documents = await repository.flatMap(inScope, (path, done) => {
      onProgress?.(done, inScope.length);
      const admitted = admit(path);
      if (typeof admitted !== "string") return [admitted];
      skipped.push({ path, reason: admitted });
      return [];
    });
    const isAskedFor = pathMatcher(scope.filter((path) => isSample(`${path}/`)));
    const findings = await this.#findings(
      documents.filter(({ path }) => !isSample(path) || isAskedFor(path)),
      survey,
    );
    skipped.sort((a, b) => compareText(a.path, b.path));
    return { history: (await repository.history).extent, documents, findings, skipped };
  }

  #survey(): { survey: Survey; paths: string[]; unreadableFolders: string[] } {
    const { config, repository, today } = this.options;
    const fs = withExactCase(this.options.fs);
    const ignores = gitIgnore(fs, repository.personalRules);
    const isPruned = prunedFolders(config);
    const paths: string[] = [];
    const symlinks: string[] = [];
    const { files, unreadableFolders } = walk(fs, "", (path, kind) => {
      const isFolder = kind === "folder";
      if (kind === "symlink") symlinks.push(path);
      if (!isFolder && (kind === "symlink" || !isDocument(path))) return true;
      if (
        (isFolder && isPruned(path, true)) || (!repository.tracks(path) && ignores(path, isFolder))
      ) return false;
      if (!isFolder) paths.push(path);
      return true;
    });
    const resolver = new Resolver(new Library(fs));
    const foldersByName = lazy(() =>
      Map.groupBy(new Set([...new Set(files.map(dirname))].flatMap(ancestors)), basename)
    );
    const byName = lazy(() => Map.groupBy(files, basename));
    const aliases = lazy(() => Map.groupBy(symlinks, (link) => locate(fs, link)?.path));
    const recordFolders = adrFolders(fs, config).filter((folder) => folder !== "");
    const survey: Survey = {
      fs,
      config,
      today,
      repository,
      files,
      resolver,
      mentions: memo((document: Document) => pathMentions(document, resolver)),
      foldersNamed: (name) => foldersByName().get(name) ?? [],
      filesNamed: (name) => byName().get(name) ?? [],
      aliasesOf: (path) => aliases().get(path) ?? [],
      mayBeAbsent: memo((path: string) =>
        !leavesRoot(path) &&
        (/(^|\/)node_modules\//.test(path) || wouldIgnore(ignores, path) ||
          repository.isElsewhere(path))
      ),
      isRecord: memo((path: string) =>
        recordFolders.some((folder) => isWithin(folder, path)) ||
        /(^|[-_])adr[-_ ]?\d/i.test(basename(path)) ||
        path.replace(/\.\w+$/, "").split("/").some((name) => ADR_FOLDER_NAME.test(name))
      ),
    };
    return { survey, paths: paths.sort(), unreadableFolders };
  }

  async #findings(documents: Document[], survey: Survey): Promise<SignalFinding[]> {
    const disabled = survey.config["scan.disabled_signals"];
    const current = documents.filter(({ path }) => !survey.isRecord(path));
    const found = await Promise.all(
      SIGNALS.filter(({ name }) => !disabled.includes(name)).map(async (signal) => {
        const findings = await signal.find(signal.readsRecords ? documents : current, survey);
        return findings.map((finding) => ({ ...finding, signal: signal.name }));
      }),
    );
    const silenced = memo(silencedLines);
    return found.flat()
      .filter(({ document, fact }) => fact.line === undefined || !silenced(document).has(fact.line))
      .sort((a, b) => compareText(a.document.path, b.document.path));
  }
}
