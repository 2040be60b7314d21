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

/** As `memo`, for a function that outlives its keys: a result goes when its key does. */
export function weakMemo<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key)!;
}
