import { anyOf, type Removal } from "../../project/git/removals.ts";
import type { Repository } from "../../project/git/repository.ts";
import { lazy, memo, weakMemo } from "../../project/memo.ts";
import type { Survey } from "../survey.ts";
import type { Evidence, Kind, Verdict } from "./kind.ts";
import type { Miss } from "./reference.ts";
import { findWhereabouts, pathsOf } from "./whereabouts.ts";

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
    return { text, lines: new Set(text.split("\n").map((line) => line.trim())) };
  })
);

/** A document as it was at a revision, wherever it lay then. */
async function versionAt(
  revision: string,
  path: string,
  survey: Survey,
): Promise<Version | undefined> {
  const read = (path: string) => versionsIn(survey.repository)(`${revision}:${path}`);
  return await read(path) ??
    (await Promise.all((await survey.moves.origins(path)).map(read))).find(Boolean);
}

async function weigh(
  { reference, document }: Miss,
  removal: Removal,
  survey: Survey,
): Promise<Verdict> {
  const { start, end } = document.lineAt(reference.start);
  const then = await versionAt(removal.before, document.path, survey);
  // Most stale lines have not been touched since the removal, which takes no blame to see.
  if (then?.lines.has(document.text.slice(start, end).trim())) return "existed";
  // Failing that, the line may come from a branch that still had the target.
  const changedIn = await survey.blame.commitOf(document, document.position(start).line);
  if (changedIn !== undefined && await removal.existedAt(changedIn)) return "existed";
  return then?.text.includes(document.text.slice(reference.start, reference.end))
    ? "edited"
    : "nothing";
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
  return { removal, verdict, whereabouts };
}
