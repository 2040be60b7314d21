/** A function that computes its result once for each key. */
export function memo<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** A function that computes its result on the first call. */
export function lazy<Value>(compute: () => Value): () => Value {
  return memo<void, Value>(compute);
}
