import { commitThatBroughtIn } from "../../project/git/origin_of_text.ts";
import { anyOf, type Removal } from "../../project/git/removals.ts";
import type { Repository } from "../../project/git/repository.ts";
import { lazy, memo, weakMemo } from "../../project/memo.ts";
import type { Survey } from "../survey.ts";
import type { Evidence, Kind, Verdict } from "./kind.ts";
import type { Miss } from "./reference.ts";
import { findWhereabouts, pathsOf } from "./whereabouts.ts";

/** Lines are compared without their indent, and only so far, which bounds the work for each. */
function comparable(line: string): string {
  return line.slice(0, 5000).trim();
}

/** One version of a document. */
interface Version {
  text: string;
  lines: Set<string>;
}

/** The versions of documents that git has, by `REVISION:PATH`. */
const versionsIn = weakMemo(({ objects }: Repository) =>
  memo(async (name: string): Promise<Version | undefined> => {
    const text = await objects.text(name);
    if (text === undefined) return undefined;
    return { text, lines: new Set(text.split("\n").map(comparable)) };
  })
);

/** A document as it was at a revision, wherever it lay then. */
export async function versionAt(
  revision: string,
  path: string,
  survey: Survey,
): Promise<Version | undefined> {
  const read = (path: string) => versionsIn(survey.repository)(`${revision}:${path}`);
  return await read(path) ??
    (await Promise.all((await survey.moves.origins(path)).map(read))).find(Boolean);
}

function lineOf({ reference, document }: Miss): string {
  const { start, end } = document.lineAt(reference.start);
  return comparable(document.text.slice(start, end));
}

/** Whether two lines differ only in one stretch of a few letters. */
function areNearlyAlike(a: string, b: string): boolean {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - head - tail <= 3;
}

async function weigh(miss: Miss, removal: Removal, survey: Survey): Promise<Verdict> {
  const { reference: { start, end }, document: { path, text } } = miss;
  // Most stale lines are as they were just before the removal. A blame would cost far more.
  const then = await versionAt(removal.before, path, survey);
  if (then?.lines.has(lineOf(miss))) return "existed";
  // The line may also come from another branch, on which the target still existed.
  const written = removal.commit &&
    await commitThatBroughtIn((text) => text.includes(lineOf(miss)), path, survey.repository);
  if (written && await removal.existedAt(written)) return "existed";
  const mention = text.slice(start, end);
  if (!then?.text.includes(mention)) return "nothing";
  // If the mention went with its target, then this one is newer than the removal.
  const after = removal.commit === undefined ? then : await versionAt(removal.commit, path, survey);
  return after?.text.includes(mention) === false ? "nothing" : "edited";
}

/** The evidence about one miss. Nothing is asked of git until it is needed. */
export function evidenceFor(miss: Miss, kind: Kind, survey: Survey): Evidence {
  const removal = lazy(() =>
    kind.removal?.(miss, survey) ?? survey.removals.latest(anyOf(pathsOf(miss.places)))
  );
  const whereabouts = lazy(async () => findWhereabouts(miss, kind, await removal(), survey));
  const verdict = lazy(async (): Promise<Verdict> => {
    const removed = await removal();
    if (removed) return weigh(miss, removed, survey);
    // A path that counts from its document also goes stale when the document moves.
    const isRelative = /^\.\.?\//.test(miss.reference.value);
    return isRelative && (await whereabouts())?.cause === "document_moved" ? "edited" : "nothing";
  });
  const retouch: Evidence["retouch"] = async () => {
    const removed = await removal();
    const then = removed && await versionAt(removed.before, miss.document.path, survey);
    const [line, target] = [lineOf(miss), miss.reference.value];
    const old = [...then?.lines ?? []].find((each) =>
      each.includes(target) && areNearlyAlike(each, line)
    );
    return old === undefined ? undefined : [old, line];
  };
  return { removal, verdict, retouch, whereabouts };
}
