import { memo } from "./memo.ts";
import { giveWay } from "./waiting.ts";

/**
 * A function of one key whose calls are gathered, so that `answerAll` gets many keys at once and
 * each key only once. While it works on one batch, the next one fills.
 */
export function batched<Key, Value>(
  answerAll: (keys: Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  let keys: Key[] = [];
  let answers: Promise<Value[]> = Promise.resolve([]);
  return memo((key) => {
    if (keys.length === 0) {
      answers = answers.then(giveWay).then(() => {
        const batch = keys;
        keys = [];
        return answerAll(batch);
      });
    }
    const at = keys.push(key) - 1;
    return answers.then((values) => values[at]);
  });
}
