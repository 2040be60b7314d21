// Compares the work tree with the start of the turn.

import { localDay } from "../../project/dates.ts";
import { type Arrival, arrivalsSince } from "../../project/git/arrivals.ts";
import { diffCommits, type Status } from "../../project/git/changes.ts";
import { askingOnce, type Git } from "../../project/git/git.ts";
import { readClone } from "../../project/git/repository.ts";
import { digest, stampOf } from "../../project/stamp.ts";
import { UserError } from "../../project/user_error.ts";
import { newFindings } from "../../scanner/comparison/compare.ts";
import { subjectOf } from "../../scanner/comparison/matching.ts";
import { atCommit, type Snapshot, workTree } from "../../scanner/comparison/snapshot.ts";
import { isBrokenReference } from "../../scanner/facts.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";
import type { Turn } from "../../state/sessions.ts";
import type { AgentContext } from "./context.ts";
import { plainMoves } from "./plain_moves.ts";
import { type Occasion, wordStaleLines } from "./stale_wording.ts";
import type { Checkout } from "./turn.ts";

/** What a turn has made stale. A finding keeps its key while the lines around it change. */
export interface TurnFindings {
  keys: string[];
  faultKeys: string[];
  /** The message for the findings that have these keys, or "" for none. */
  word(keys: string[], occasion: Occasion): string;
}

async function turnStart(ctx: AgentContext, turn: Turn, { status }: Checkout): Promise<Snapshot> {
  const copies = ctx.session.copies(turn.began);
  if (!copies) throw new UserError("the files that the turn began with are no longer kept");
  const snapshot = await atCommit(ctx.git, status, turn.head);
  for (const { path, stamp, text, isSymlink } of copies) {
    const stampNow = stampOf(ctx.fs.root, path);
    // Of a file that was not copied, only its going can be seen.
    if (stampNow === stamp || (text === null && stampNow !== "")) snapshot.differences.delete(path);
    else snapshot.differences.set(path, text === undefined ? undefined : { text, isSymlink });
  }
  return { ...snapshot, uncommitted: copies.map(({ path }) => path) };
}

/** The start, and the start with all that git has brought in since. Neither is the agent's doing. */
async function baselines(git: Git, start: Snapshot, arrivals: Arrival[]): Promise<Snapshot[]> {
  const differences = new Map(start.differences);
  for (const { from, to } of arrivals) {
    for (const [path, version] of await diffCommits(git, from, to)) {
      differences.set(path, version);
    }
  }
  const commits = arrivals.flatMap(({ to }) => to ?? []).slice(-1);
  return arrivals.length === 0 ? [start] : [start, { ...start, commits, differences }];
}

/**
 * The work tree as a change to the commit `start`, if that has been amended. HEAD's own history then
 * no longer shows what the project had.
 */
async function beforeAmending(
  git: Git,
  start: string | undefined,
  { head, uncommitted }: Status,
): Promise<Snapshot | undefined> {
  if (!start || !head || start === head) return undefined;
  if ((await git(["merge-base", "--is-ancestor", start, head])).ok) return undefined;
  const paths = [...uncommitted.keys(), ...(await diffCommits(git, start, head)).keys()];
  return { commits: [start], uncommitted: [...new Set(paths)], differences: new Map() };
}

function byKey(findings: SignalFinding[]): Map<string, SignalFinding> {
  const alike = Map.groupBy(findings, (each) => `${each.document.path}\0${subjectOf(each)}`);
  return new Map(
    [...alike].flatMap(([subject, copies]) =>
      copies.map((finding, at) => [digest(`${subject}\0${at}`), finding] as const)
    ),
  );
}

/** What is stale in the work tree, and was not when the turn began. */
export async function findingsOfTurn(
  ctx: AgentContext,
  turn: Turn,
  checkout: Checkout,
): Promise<TurnFindings> {
  const [git, fs] = [askingOnce(ctx.git), ctx.fs];
  // The comparison will ask this, and git can work on it meanwhile.
  readClone(git);
  const start = await turnStart(ctx, turn, checkout);
  const arrivals = await arrivalsSince(git, fs, turn, checkout.status.head);
  const amended = arrivals.length === 0 && await beforeAmending(git, turn.head, checkout.status);
  const { findings } = await newFindings(
    amended || workTree(checkout.status),
    await baselines(git, start, arrivals),
    { ...ctx, git, scope: [], today: localDay(new Date()) },
  );
  // `clean` reads HEAD's history, and could not make those repairs.
  const keyed = byKey(
    amended ? findings.map((each) => ({ ...each, repair: undefined })) : findings,
  );
  const keys = [...keyed.keys()];
  const moves = await plainMoves(findings, start, fs, git);
  return {
    keys,
    faultKeys: keys.filter((key) => isBrokenReference(keyed.get(key)!.fact)),
    word: (keys, occasion) =>
      wordStaleLines(
        keys.map((key) => keyed.get(key)!),
        moves,
        occasion,
        turn.head,
        ctx.launch.folder,
      ),
  };
}
