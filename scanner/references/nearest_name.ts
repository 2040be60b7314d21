const MAX_CANDIDATES = 500;

function pairsOf(text: string): Set<string> {
  const pairs = new Set<string>();
  for (let at = 0; at < Math.min(text.length - 1, 100); at++) pairs.add(text.slice(at, at + 2));
  return pairs;
}

/** The candidate that shares most letter pairs with `name`, if any shares at least half. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = pairsOf(name.toLowerCase());
  let [best, bestScore, tried] = [undefined as string | undefined, 0.49, 0];
  for (const candidate of candidates) {
    if (++tried > MAX_CANDIDATES) break;
    const pairs = pairsOf(candidate);
    let shared = 0;
    for (const pair of pairs) if (wanted.has(pair)) shared++;
    const score = 2 * shared / (wanted.size + pairs.size);
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}
