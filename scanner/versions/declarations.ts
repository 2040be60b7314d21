import {
  type Declared,
  declaredVersions,
  VERSION_MANIFESTS,
} from "../../project/manifests/versions.ts";
import { lazy, memo } from "../../project/memo.ts";
import { ancestors, dirname } from "../../project/path.ts";
import type { Survey } from "../survey.ts";

type BySubject = Map<string, Declared[]>;

/** A package in such a folder is no part of what the project publishes. */
const SAMPLE = /test|fixture|example|template/;

/** Spellings of one name give one key: `Node.js` is `node`, and `my_kit` is `my-kit`. */
function keyOf(name: string): string {
  return name.toLowerCase().replaceAll("_", "-").replace(/\.js$|(?<=^node)js$|(?<=^go)lang$/, "");
}

function bySubject(all: Declared[]): BySubject {
  return Map.groupBy(all, ({ subject }) => keyOf(subject));
}

/** The versions that a project's manifests declare. */
export class Declarations {
  /** The folders that hold a manifest. */
  readonly folders: Set<string>;

  constructor(private readonly survey: Survey) {
    this.folders = new Set(VERSION_MANIFESTS.flatMap(survey.filesNamed).map(dirname));
  }

  readonly #in = memo((folder: string) => bySubject(declaredVersions(this.survey.fs, folder)));

  readonly #all = lazy(() =>
    [...this.folders].filter((folder) => !SAMPLE.test(folder))
      .flatMap((folder) => [...this.#in(folder).values()].flat())
  );

  readonly #packages = lazy(() => bySubject(this.#all().filter(({ role }) => role === "project")));

  readonly #below = lazy(() =>
    Map.groupBy(
      this.#all().flatMap((declared) =>
        ancestors(dirname(declared.source)).map((folder) => ({ declared, folder }))
      ),
      ({ declared, folder }) => `${folder}\0${keyOf(declared.subject)}`,
    )
  );

  /**
   * Finds a name in the nearest manifests that have it, or among the project's own packages.
   * "" finds the package in `folder` itself.
   */
  lookUpFrom(folder: string): (name: string) => Declared[] | undefined {
    const above = ancestors(folder).filter((each) => this.folders.has(each)).map(this.#in);
    return memo((name: string) =>
      name === ""
        ? [...this.#in(folder).values()].find(([{ role }]) => role === "project")
        : above.find((declared) => declared.has(keyOf(name)))?.get(keyOf(name)) ??
          this.#packages().get(keyOf(name))
    );
  }

  /** What the manifests in a folder and below it declare for a name. */
  within(folder: string, name: string): Declared[] {
    return this.#below().get(`${folder}\0${keyOf(name)}`)?.map(({ declared }) => declared) ?? [];
  }
}
