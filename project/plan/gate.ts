// What every plan must pass before a file is touched, as far as the disk can tell.

import { changedSinceRead, type EditPlan } from "../edit_plan.ts";
import { countReplacements, countUndecodable, isBinary, sameBytes } from "../encoding.ts";
import { type FileSystem, unlessUnreadable } from "../file_system.ts";
import { ancestors, dirname, join, leavesRoot } from "../path.ts";
import { holdsRepository } from "../root.ts";
import { UserError } from "../user_error.ts";
import { conflictIn, inConflict } from "./conflicts.ts";

/** Throws a `UserError` that names the file, the cause and the remedy, unless the plan is safe. */
export function assertSafe(fs: FileSystem, plan: EditPlan): void {
  assertNoOverlap(plan);
  for (const change of plan) {
    const source = change.action === "move" ? change.from : change.path;
    for (const path of new Set([change.path, source])) assertInside(fs, path);
    assertHolds(fs, change.path, change.action === "move" ? undefined : change.before);
    if (change.action === "move" && !fs.stat(source)) throw changedSinceRead(source);
    if (conflictIn(fs, source) === "in prose") throw inConflict(source);
  }
  assertBytesSurvive(plan);
}

function assertNoOverlap(plan: EditPlan): void {
  const taken = new Set<string>();
  for (const { path } of plan) {
    if (taken.has(path)) {
      throw new UserError(`two files would become ${path}; rename one of them first`);
    }
    taken.add(path);
  }
  const written = new Set(plan.flatMap((each) => each.action === "move" ? [] : each.path));
  for (const change of plan) {
    if (change.action !== "move") continue;
    if (written.has(change.from)) throw new Error(`a plan changes ${change.from} twice`);
    written.add(change.from);
  }
}

/** Throws unless `path` is this project's own, and only real folders lead to it. */
export function assertInside(fs: FileSystem, path: string): void {
  if (path !== join(path) || leavesRoot(path) || /(^|\/)\.git(\/|$)/i.test(path)) {
    throw new UserError(
      `${path} is not among the project's files; name a place inside the project`,
    );
  }
  for (const folder of ancestors(dirname(path)).slice(0, -1).reverse()) {
    const kind = fs.stat(folder)?.kind;
    if (kind === undefined) return;
    if (kind !== "folder") {
      throw new UserError(`cannot write ${path}: ${folder} is a ${kind}; put a real folder there`);
    }
    if (holdsRepository(fs, folder)) throw inSubmodule(path, folder);
  }
}

/** The refusal to change another repository's file. */
export function inSubmodule(path: string, folder: string): UserError {
  return new UserError(
    `${path} lies in ${folder}, a submodule or repository of its own; run cc-os in that one, or copy the records out first`,
  );
}

function assertHolds(fs: FileSystem, path: string, expected: Uint8Array | undefined): void {
  const kind = fs.stat(path)?.kind;
  if (kind === "symlink") {
    throw new UserError(
      `${path} is a symlink, and nothing is written through one; replace it with a file`,
    );
  }
  if (kind && !expected) throw new UserError(`${path} already exists; move or rename it first`);
  if (!sameBytes(kind && unlessUnreadable(() => fs.read(path)), expected)) {
    throw changedSinceRead(path);
  }
}

/**
 * Bytes that are not UTF-8 are read as U+FFFD. Text may move between the files of a plan, so they
 * are counted over all of it: where such bytes go and that character comes, a letter was destroyed.
 */
function assertBytesSurvive(plan: EditPlan): void {
  let [undecodableLost, replacementsGained] = [0, 0];
  let damaged: string | undefined;
  for (const change of plan) {
    if (change.action === "move") continue;
    const before = change.before ?? new Uint8Array();
    const after = change.action === "write" ? change.after : new Uint8Array();
    if (isBinary(before)) {
      throw new UserError(
        `${change.path} is not text, or is UTF-16 without a byte order mark; save it as UTF-8`,
      );
    }
    const lost = countUndecodable(before) - countUndecodable(after);
    if (lost > 0) damaged ??= change.path;
    undecodableLost += lost;
    replacementsGained += countReplacements(after) - countReplacements(before);
  }
  if (undecodableLost > 0 && replacementsGained > 0) {
    throw new UserError(
      `${damaged} is not UTF-8, and this change would destroy some of its letters; save it as UTF-8`,
    );
  }
}
