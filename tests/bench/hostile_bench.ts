import { generateHostile } from "./generate.ts";
import { medians, report } from "./measure.ts";
import { CC_OS, scratch } from "./workspace.ts";

export function run() {
  const pieces = {
    "[": () => "[",
    "[a](": () => "[a](",
    ">": () => ">",
    "<!--": () => "a <!--",
    "backtick runs": (n) => `${"`".repeat(1 + n % 40)}a`,
    "equal headings": () => "# a\n",
  };
  for (const [at, [name, piece]] of Object.entries(pieces).entries()) {
    const [small, large] = [10_000, 100_000].map((
      count,
    ) => [generateHostile(`${scratch}/hostile-${at}-${count}`, piece, count), [...CC_OS, "scan"]]);
    const [smallMs, largeMs] = medians(3, small, large);
    report(`100,000 × ${name}`, largeMs, "10,000", smallMs, large);
  }
}
