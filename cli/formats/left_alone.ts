import { printable, shorten } from "../../project/text.ts";
import type { LeftAlone } from "../../scanner/scanner.ts";
import type { Paint } from "../output.ts";

/** For `--explain`: the missing targets that were not reported, under the doubt that spared them. */
export function leftAloneLines(leftAlone: LeftAlone[], paint: Paint): string[] {
  if (leftAlone.length === 0) return ["No missing target was left alone."];
  return [...Map.groupBy(leftAlone, ({ doubt }) => doubt)].flatMap(([doubt, spared]) => [
    `${paint("bold", "Left alone:")} ${spared[0].why}`,
    ...spared.map(({ document, line, column, kind, target }) =>
      `  ${printable(document.path)}:${line}:${column}: ${kind} ${shorten(target, 120)} ` +
      paint("dim", `[${doubt}]`)
    ),
  ]);
}
