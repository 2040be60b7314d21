import type { Change, History } from "../../../project/git/history.ts";
import type { Runner } from "../../../project/manifests/runner.ts";
import { footprintOf, namePattern } from "../../../project/manifests/task_files.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { dirname } from "../../../project/path.ts";
import type { Survey } from "../../survey.ts";

/** For each word, the changes that dropped a line which holds it, newest first. */
type Dropped = Map<string, Change[]>;

/** No more changes than this are read, of one manifest or of all of a runner's together. */
const MAX_CHANGES = 2000;
/** No more changes than this are kept for one word. */
const MAX_PER_WORD = 16;

/** The history of one runner's manifests, searched by the words that each change dropped. */
export class ManifestChanges {
  readonly #isManifest: (path: string) => boolean;

  constructor(runner: Runner, private readonly survey: Survey) {
    const pattern = namePattern(runner);
    const manifests = runner.load ? survey.files.filter((file) => pattern.test(file)) : [];
    const { read } = footprintOf(runner, survey.fs, manifests);
    this.#isManifest = (path) => read.has(path) || pattern.test(path);
  }

  readonly #byFolder = weakMemo((history: History) =>
    Map.groupBy(history.touched().files.filter(this.#isManifest), dirname)
  );

  /** The manifests that have ever lain in one of `folders`. */
  filesIn(history: History, folders: Set<string>): string[] {
    return [...folders].flatMap((folder) => this.#byFolder(history).get(folder) ?? []);
  }

  /** The changes to `files` that dropped a line with one of `words`. */
  async dropping(words: string[], files: string[], history: History): Promise<Change[]> {
    const indexes = await Promise.all(files.map(this.#droppedFrom(history)));
    return indexes.flatMap((dropped) => words.flatMap((word) => dropped.get(word) ?? []));
  }

  /** The same for every manifest, wherever it lay. */
  async droppingAnywhere(words: string[], history: History): Promise<Change[]> {
    const dropped = await this.#droppedFromAll(history);
    return words.flatMap((word) => dropped.get(word) ?? []);
  }

  readonly #droppedFrom = weakMemo((history: History) =>
    memo((file: string) => this.#index(history.changesTo(file)))
  );

  readonly #droppedFromAll = weakMemo((history: History) =>
    this.#index(
      [...this.#byFolder(history).values()].flat().flatMap((file) => history.changesTo(file))
        .sort((a, b) => a.commit.age - b.commit.age),
    )
  );

  async #index(all: Change[]): Promise<Dropped> {
    const changes = all.filter(({ action }) => action !== "added").slice(0, MAX_CHANGES);
    const lost = await Promise.all(changes.map((change) => this.#wordsLostIn(change)));
    const dropped: Dropped = new Map();
    changes.forEach((change, at) => {
      for (const word of lost[at]) {
        if (!dropped.has(word)) dropped.set(word, []);
        if (dropped.get(word)!.length < MAX_PER_WORD) dropped.get(word)!.push(change);
      }
    });
    return dropped;
  }

  /** A deleted file loses the words of its path too, since a script's name can be a task's. */
  async #wordsLostIn({ action, path, oldBlob, blob }: Change): Promise<Set<string>> {
    const { text } = this.survey.repository.objects;
    const [before = "", after = ""] = await Promise.all([
      text(oldBlob),
      action === "deleted" ? "" : text(blob),
    ]);
    const kept = new Set(after.split("\n"));
    const lines = before.split("\n").filter((line) => !kept.has(line));
    return new Set(`${action === "deleted" ? path : ""} ${lines.join(" ")}`.match(/[\w-]+/g));
  }
}
