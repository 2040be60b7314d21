// Which files earlier commits had in another version than the latest commit has.

import { decode } from "../encoding.ts";
import { fieldsOf } from "./git.ts";
import type { Past } from "./past.ts";

/** A file at some commit, named as `git cat-file` takes it. */
export interface PastFile {
  path: string;
  object: string;
}

/** The id of each revision's commit, the newest first. */
async function idsByAge(revisions: string[], { objects }: Past): Promise<Map<string, string>> {
  const commits = await Promise.all(revisions.map(async (revision) => {
    const commit = await objects.get(revision);
    if (!commit) return [];
    const seconds = Number(/^committer .*> (\d+)/m.exec(decode(commit.content))?.[1] ?? 0);
    return [{ revision, id: commit.id, seconds }];
  }));
  const sorted = commits.flat().sort((a, b) => b.seconds - a.seconds);
  return new Map(sorted.map(({ revision, id }) => [revision, id]));
}

/**
 * For each revision, those of its wanted files that the latest commit has changed or lacks. Each
 * commit is compared with the next newer one, from which it differs far less than from the latest.
 */
export async function changedSince(
  revisions: string[],
  isWanted: (path: string) => boolean,
  past: Past,
): Promise<Map<string, PastFile[]>> {
  if (revisions.length === 0) return new Map();
  const [latest] = past.log.options.starts;
  const ids = await idsByAge([latest, ...revisions], past);
  const chain = [...new Set([ids.get(latest), ...ids.values()])];
  const pairs = chain.slice(1).map((id, at) => `${id} ${chain[at]}\n`).join("");
  const args = ["diff-tree", "--stdin", "--always", "-r", "-z", "--no-renames"];
  const fields = pairs ? fieldsOf(await past.log.ask(args, pairs)) : [];

  const byId = new Map<string | undefined, PastFile[]>();
  const [inLatest, differing] = [new Map<string, string>(), new Map<string, PastFile>()];
  for (let at = 0; at < fields.length;) {
    const id = fields[at++];
    for (; fields[at]?.[0] === ":"; at += 2) {
      const path = fields[at + 1];
      if (path === undefined || !isWanted(path)) continue;
      const [, , newer, object, action] = fields[at].split(" ");
      if (!inLatest.has(path)) inLatest.set(path, newer);
      if (action === "D" || object === inLatest.get(path)) differing.delete(path);
      else differing.set(path, { path, object });
    }
    byId.set(id, [...differing.values()]);
  }
  return new Map(revisions.map((revision) => [revision, byId.get(ids.get(revision)) ?? []]));
}
