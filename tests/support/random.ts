/** A small generator that gives the same numbers for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor((state >>> 0) / 2 ** 32 * limit);
  };
  const pick = (items) => items[below(items.length)];
  const text = (pieces, most) =>
    Array.from({ length: below(most + 1) }, () => pick(pieces)).join("");
  return { below, pick, text };
}
