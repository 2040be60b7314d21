/** The versions from `low` up to but not including `high`, each packed into one number. */
export interface VersionRange {
  low: number;
  high: number;
}

const UNITS = [1e10, 1e5, 1];

function comparator(operator: string, parts: number[]): VersionRange {
  const low = parts.reduce((sum, part, at) => sum + part * UNITS[at], 0);
  const next = (place: number): number => low - low % UNITS[place] + UNITS[place];
  const last = parts.length - 1;
  switch (operator) {
    case ">=":
    case ">":
      return { low, high: Infinity };
    case "<":
      return { low: 0, high: low };
    case "<=":
      return { low: 0, high: next(last) };
    case "^":
      return { low, high: next(parts.some(Boolean) ? parts.findIndex(Boolean) : last) };
    case "~":
      return { low, high: next(Math.min(1, last)) };
    case "~=":
      return { low, high: next(Math.max(0, last - 1)) };
    default:
      return { low, high: next(last) };
  }
}

/** Reads a range as npm, Cargo or pip write it. Alternatives give the range that spans them all. */
export function parseRange(text: string, implied = ""): VersionRange | undefined {
  if (text.length > 200) return undefined;
  const alternatives = text.split("||").map((alternative) => {
    const terms = alternative.replace(/(\S+) - (\S+)/, ">=$1 <=$2").replace(/([<>=~^]) +/g, "$1")
      .trim().split(/[\s,]+/);
    const ranges = terms.filter((term) => !term.startsWith("!=")).map((term) => {
      const match =
        /^([<>]=?|~=?|\^|==?)?v?(\d{1,5}(?:\.\d{1,5}){0,2})(\.[xX*]){0,2}([-+][\w.-]+)?$/.exec(
          term,
        );
      return match &&
        comparator(match[1] ?? (match[3] ? "" : implied), match[2].split(".").map(Number));
    });
    return {
      low: Math.max(0, ...ranges.map((range) => range?.low ?? NaN)),
      high: Math.min(...ranges.map((range) => range?.high ?? NaN)),
    };
  });
  const low = alternatives.reduce((least, range) => Math.min(least, range.low), Infinity);
  const high = alternatives.reduce((most, range) => Math.max(most, range.high), 0);
  return Number.isNaN(low) ? undefined : { low, high };
}
