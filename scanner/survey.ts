import type { DecisionRecord } from "../adr/record.ts";
import type { Document } from "../markdown/document.ts";
import { Library } from "../markdown/library.ts";
import { type Mention, mentionsIn } from "../markdown/mentions.ts";
import { Resolver } from "../markdown/resolver.ts";
import type { Day } from "../project/dates.ts";
import { caseFinder, withExactCase } from "../project/exact_case.ts";
import { type FileSystem, type Location } from "../project/file_system.ts";
import { Moves } from "../project/git/moves.ts";
import { Removals } from "../project/git/removals.ts";
import type { Repository } from "../project/git/repository.ts";
import { pathMatcher } from "../project/glob.ts";
import { gitIgnore, type Ignore } from "../project/ignore.ts";
import { lazy, memo } from "../project/memo.ts";
import { basename, child, dirname, stem } from "../project/path.ts";
import { PathIndex } from "../project/path_index.ts";
import { holdsRepository } from "../project/root.ts";
import { walk } from "../project/walk.ts";
import { adrFolders, type Config } from "../state/config.ts";
import { prunedFolders } from "./exclusions.ts";
import { type Purpose, purposeFinder } from "./purpose.ts";
import type { LeftAlone, Reference } from "./references/reference.ts";

/** Everything that a scan depends on. The same options give the same result. */
export interface ScanOptions {
  /** The project's files, from its root: on the disk, in the index or in a commit. */
  fs: FileSystem;
  /** Paths or globs to scan. None means all that `scan.include` allows. */
  scope: string[];
  config: Config;
  repository: Repository;
  today: Day;
  /** The only paths to consider, which spares the walk of the tree. All exclusions still apply. */
  paths?: string[];
  /** The project's symlinks, where they are known without that walk. */
  symlinks?: string[];
  /** The parsed documents that several scans share. One is used again where its text is the same. */
  parsed?: Map<string, Document>;
  /** Picks the references to judge. The others cost nothing more. */
  focus?(reference: Reference, document: Document): boolean;
  /** Picks the names to judge. */
  focusName?(name: string, document: Document): boolean;
  /** It is the earlier side of a comparison, where what a lapsing doubt spares is an old fault. */
  isBaseline?: boolean;
  /** The commits since the baseline of a comparison. What they removed is never settled. */
  commitsInHand?(): Promise<string[]>;
  /** Whether to list the missing targets that were left alone. */
  explain?: boolean;
  /** Told how many documents are read, of how many. */
  onProgress?(done: number, total: number): void;
}

type Governing = typeof import("../adr/governing.ts");

/** What a scan knows of the project as a whole. Each part is worked out when it is first needed. */
export class Survey {
  readonly fs: FileSystem;
  readonly config: Config;
  readonly today: Day;
  readonly repository: Repository;
  readonly resolver: Resolver;
  readonly removals: Removals;
  readonly moves: Moves;
  /** Where a folded path leads, if anything is there. */
  readonly locate: (path: string) => Location | undefined;
  /** What a document is for. */
  readonly purposeOf: (path: string) => Purpose;
  /** The one existing path that differs from this one only in letter case. */
  readonly inAnyCase: (path: string) => string | undefined;
  /** Whether `scan.ignored_targets` names a path. */
  readonly livesElsewhere: (path: string) => boolean;
  /** Where the missing targets that were left alone are gathered, if they were asked for. */
  readonly leftAlone: LeftAlone[] | undefined;
  readonly #ignores: Ignore;
  readonly #isPruned: Ignore;

  constructor(readonly options: ScanOptions) {
    const { config, repository, scope } = options;
    const fs = this.fs = withExactCase(options.fs);
    this.config = config;
    this.today = options.today;
    this.repository = repository;
    this.resolver = new Resolver(new Library(fs, options.parsed), repository.remotes);
    this.locate = this.resolver.locate;
    this.removals = new Removals(repository, fs);
    this.moves = new Moves(repository, fs);
    this.purposeOf = purposeFinder(this.resolver.library, config, scope);
    this.inAnyCase = caseFinder(fs);
    const elsewhere = config["scan.ignored_targets"];
    this.livesElsewhere = elsewhere.length > 0 ? pathMatcher(elsewhere) : () => false;
    this.leftAlone = options.explain ? [] : undefined;
    this.#ignores = gitIgnore(fs, repository.personalRules);
    this.#isPruned = prunedFolders(config);
  }

  /** Whether a folder is never opened, or a document never read, by the config's rules or git's. */
  isShutOut(path: string, isFolder: boolean): boolean {
    return (isFolder && this.#isPruned(path, true)) ||
      (!this.repository.tracks(path) && this.#ignores(path, isFolder));
  }

  readonly #isOpened: (folder: string) => boolean = memo((folder) =>
    folder === "" ||
    (this.#isOpened(dirname(folder)) && this.fs.stat(folder)?.kind === "folder" &&
      !this.isShutOut(folder, true) && !holdsRepository(this.fs, folder))
  );

  /** Whether neither a file nor any folder above it is shut out. */
  isSeen(path: string): boolean {
    return this.#isOpened(dirname(path)) && !this.isShutOut(path, false);
  }

  /** The tree outside the folders that are shut out. */
  readonly tree = lazy(() => {
    const symlinks: string[] = [];
    const found = walk(this.fs, "", (path, kind) => {
      if (kind === "symlink") symlinks.push(path);
      return kind !== "folder" || !this.isShutOut(path, true);
    });
    return { ...found, symlinks };
  });

  /** Every file in the tree, in scope or not. */
  get files(): string[] {
    return this.tree().files;
  }

  /** The same files, to be searched. */
  readonly index: () => PathIndex = lazy(() => new PathIndex(this.files));

  readonly #byName = lazy(() => Map.groupBy(this.files, basename));
  readonly #aliases = lazy(() => {
    const symlinks = (this.options.symlinks ?? this.tree().symlinks).filter((link) =>
      this.fs.stat(link)?.kind === "symlink" && this.isSeen(link)
    );
    return Map.groupBy(symlinks, (link) => this.locate(link)?.path);
  });
  readonly #byStem = memo((folder: string) =>
    Map.groupBy(
      this.locate(folder)?.kind === "folder" ? this.fs.list(folder)?.keys() ?? [] : [],
      stem,
    )
  );

  /** Those of `files` that have this name. */
  readonly filesNamed = (name: string): string[] => this.#byName().get(name) ?? [];

  /** The files and folders whose last names are those of `tail`. */
  readonly pathsEndingIn: (tail: string) => string[] = memo((tail) => this.index().endingIn(tail));

  /** The files whose path is this one and an extension. */
  readonly filesWithStem = (path: string): string[] =>
    (this.#byStem(dirname(path)).get(basename(path)) ?? []).map((name) =>
      child(dirname(path), name)
    );

  /** The symlinks that lead to this file. */
  readonly aliasesOf = (path: string): string[] => this.#aliases().get(path) ?? [];

  /** Whether the project has a folder of decision records. */
  hasRecords(): boolean {
    return adrFolders(this.fs, this.config).some(this.locate);
  }

  /** The project's decision records. Few scans need them, so their reader is loaded only now. */
  readonly records: () => Promise<DecisionRecord[]> = lazy(async () => {
    const { projectRecords } = await import(
      import.meta.resolve("../adr/governing.ts")
    ) as Governing;
    return projectRecords(this.fs, this.config);
  });

  /** The paths that a document mentions, in the blocks whose whole text would be in focus. */
  readonly mentions: (document: Document) => Mention[] = memo((document) => {
    const { focus } = this.options;
    const blocks = focus &&
      document.blocks.filter(({ start, text: value }) =>
        focus(
          { kind: "path", file: document.path, start, end: start + value.length, value },
          document,
        )
      );
    return mentionsIn(document, blocks);
  });
}
