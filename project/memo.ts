import { giveWay } from "./waiting.ts";

/** A function that computes its result once for each key. */
export function memo<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, value = compute(key));
    return value as Value;
  };
}

/** A function that computes its result on the first call. */
export function lazy<Value>(compute: () => Value): () => Value {
  return memo<void, Value>(compute);
}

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

/** As `memo`, for a function that outlives its keys: a result goes when its key does. */
export function weakMemo<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key)!;
}
