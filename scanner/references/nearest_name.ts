const MAX_CANDIDATES = 500;
const MAX_LENGTH = 100;

/** The candidate that shares most letter pairs with `name`, if any shares well over half. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const pairs = [...name.toLowerCase().slice(0, MAX_LENGTH).matchAll(/(?=(..))/g)].map((found) =>
    found[1]
  );
  let [best, bestScore, tried] = [undefined as string | undefined, 0.55, 0];
  for (const candidate of candidates) {
    if (++tried > MAX_CANDIDATES) break;
    const shared = pairs.filter((pair) => candidate.includes(pair)).length;
    const score = 2 * Math.min(shared, candidate.length - 1) /
      (pairs.length + candidate.length - 1);
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}
