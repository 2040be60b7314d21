// git stops while its output is unread, and Deno reads only while no code runs.

import { within } from "../waiting.ts";

/** Less than git takes to fill a pipe. */
const PAUSE_EVERY_MS = 4;

/** `flatMap` for long work. Given a promise of items, it keeps its turn until they come. */
export type FlatMap = <Item, Result>(
  items: Item[] | Promise<Item[]>,
  work: (item: Item, at: number) => Result[],
) => Promise<Result[]>;

/** The `FlatMap` for work beside which no git runs. */
export const plainFlatMap: FlatMap = async (items, work) => (await items).flatMap(work);

/**
 * A `FlatMap` that pauses now and then. Its calls take turns, first come first served, so that git
 * can answer the questions that follow from one while the next is at work.
 */
export function pacedFlatMap(): FlatMap {
  let turn: Promise<unknown> = Promise.resolve();
  return (coming, work) => {
    const results = Promise.all([coming, turn]).then(async ([items]) => {
      const parts: ReturnType<typeof work>[] = [];
      while (parts.length < items.length) {
        // Only a timer lets Deno read from pipes. One that ran out during the work costs no wait.
        const pause = within(1, new Promise(() => {}));
        const end = Date.now() + PAUSE_EVERY_MS;
        for (let at = parts.length; at < items.length && Date.now() < end; at++) {
          parts.push(work(items[at], at));
        }
        if (parts.length < items.length) await pause;
      }
      return parts.flat();
    });
    turn = results;
    return results;
  };
}
