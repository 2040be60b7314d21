import { ancestors, dirname } from "../../project/path.ts";
import { isPage } from "../file_names.ts";
import { mayBeRecord } from "../reading/record_name.ts";
import { citationFinder } from "./citations.ts";
import { type Area, patternMatcher, type Scope } from "./scope.ts";

/** Why the record at a position in the collection bears on a file. */
interface Match {
  at: number;
  files: number;
  /** Among equally specific records: how often the file cites it, plus 1 for an `applies_to`. */
  weight: number;
}

/** Changelogs, their entries and archives cite a record to tell what happened, not to follow it. */
const PAST =
  /(^|\/)((change-?log|changes|history|news)(\.(md|rst|txt))?$|(\.changelog|\.changeset|archived?)\/.*\.(md|rst)$)/i;
/** An id in a test's input or expected output is made up. */
const TEST_DATA = /(^|\/)_*(test-?data|fixtures?|snapshots)_*\/|\.(expected|golden|snap)$/i;

/** Finds the records that bear on a file. Each method gives positions, the most specific first. */
export class ScopeIndex {
  readonly #byPath = new Map<string, [at: number, area: Area][]>();
  readonly #globs: [at: number, area: Area, matches: (path: string) => boolean][] = [];
  readonly #citationsIn: ReturnType<typeof citationFinder>;

  constructor(readonly scopes: Scope[]) {
    this.#citationsIn = citationFinder(scopes);
    scopes.forEach(({ areas }, at) => {
      for (const area of areas) {
        const { pattern } = area;
        if (/[*?[{]/.test(pattern)) this.#globs.push([at, area, patternMatcher(pattern)]);
        else if (this.#byPath.has(pattern)) this.#byPath.get(pattern)!.push([at, area]);
        else this.#byPath.set(pattern, [[at, area]]);
      }
    });
  }

  /** The records of any status that cover `path`, even in passing, or that its `text` cites. */
  related(path: string, text = ""): number[] {
    return this.#ranked(this.#matches(path, text, () => true));
  }

  /** The records in force that govern any of `files`. A superseded one yields to its successor. */
  governing(files: string[], textOf: (path: string) => string): number[] {
    const matches = files.flatMap((path) =>
      this.#isInCollection(path)
        ? this.#matches(path, "", ({ source }) => source === "declared")
        : this.#matches(
          path,
          PAST.test(path) || TEST_DATA.test(path) ? "" : textOf(path),
          ({ source }) => source !== "passing",
        )
    );
    return this.#ranked(matches.flatMap((match) => {
      const { heir } = this.scopes[match.at];
      return heir === undefined ? [] : { ...match, at: heir };
    }));
  }

  /** Records and their index mention one another as history, which governs nothing. */
  #isInCollection(path: string): boolean {
    if (!isPage(path)) return false;
    const indexed = mayBeRecord(path) ? undefined : dirname(path) || undefined;
    return this.scopes.some(({ file }) => file === path || dirname(file) === indexed);
  }

  #matches(path: string, text: string, counts: (area: Area) => boolean): Match[] {
    const covering = [
      ...ancestors(path).flatMap((each) => this.#byPath.get(each) ?? []),
      ...this.#globs.filter(([, area, matches]) => counts(area) && matches(path)),
    ].filter(([at, area]) =>
      counts(area) && !this.scopes[at].exceptions.some((glob) => patternMatcher(glob)(path))
    );
    const cited = Map.groupBy(this.#citationsIn(text, path), ({ at }) => at);
    return [
      ...covering.map(([at, { files, source }]) => ({
        at,
        files,
        weight: source === "declared" ? 1 : 0,
      })),
      ...[...cited].map(([at, { length }]) => ({ at, files: 1, weight: length })),
    ].filter(({ at }) => this.scopes[at].file !== path);
  }

  /** Among equals, a record in force comes first, and then the later one. */
  #ranked(matches: Match[]): number[] {
    const inForce = ({ at }: Match): number => this.scopes[at].heir === at ? 1 : 0;
    matches.sort((a, b) =>
      a.files - b.files || inForce(b) - inForce(a) || b.weight - a.weight || b.at - a.at
    );
    return [...new Set(matches.map(({ at }) => at))];
  }
}
