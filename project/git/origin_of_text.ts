// Tells which commit brought some text into a file, from the log that a scan has read anyway.
// `git blame` would walk the history again for each file.

import { memo } from "../memo.ts";
import type { Past } from "./past.ts";

/** This many of a file's latest edits are searched, a few at a time. */
const MAX_EDITS = 300;
const EDITS_AT_ONCE = 30;
/** A file may move back and forth, so it is followed only this far. */
const MAX_MOVES = 10;

/**
 * The latest commit after which the file at `path` passed `test`, and before which it did not. It
 * is undefined if the file does not pass as it is committed. Moves of the file are followed.
 */
export async function commitThatBroughtIn(
  test: (text: string) => boolean,
  path: string,
  { log, objects, renames }: Past,
): Promise<string | undefined> {
  // What one edit left is what the next one found, so each version is tested once.
  const passes = memo((version: string): Promise<boolean> =>
    objects.text(version).then((text) => text !== undefined && test(text))
  );
  const search = async (file: string, movesLeft: number): Promise<string | undefined> => {
    const change = await log.find(async (history) => {
      for (const edits = history.changesTo(file).slice(0, MAX_EDITS); edits.length > 0;) {
        const latest = edits.splice(0, EDITS_AT_ONCE);
        const results = await Promise.all(
          latest.flatMap(({ oldBlob, blob }) => [oldBlob, blob].map(passes)),
        );
        const edit = latest.find((_, at) => !results[2 * at] && results[2 * at + 1]);
        if (edit) return edit;
      }
    });
    if (change?.action !== "added" || movesLeft === 0) return change?.commit.id;
    const source = (await renames.in(change.commit.id)).from.get(file);
    const wasThere = source !== undefined && await passes(`${change.commit.id}^:${source}`);
    return wasThere ? search(source, movesLeft - 1) : change.commit.id;
  };
  const committed = (await renames.staged()).from.get(path) ?? path;
  const atStarts = log.options.starts.map((start) => passes(`${start}:${committed}`));
  return (await Promise.all(atStarts)).includes(true) ? search(committed, MAX_MOVES) : undefined;
}
