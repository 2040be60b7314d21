import type { TextEdit } from "../project/text.ts";
import { type Config, settingKey } from "./config.ts";

/** The edits to a config file's text that give these keys these values, and keep all else. */
export function configEdits(text: string, values: Partial<Config>): TextEdit[] {
  const lines = [...text.matchAll(/^.+$/gm)];
  let separator = text === "" || text.endsWith("\n") ? "" : "\n";
  return Object.entries(values).map(([key, value]) => {
    const setting = `${key} = ${[value].flat().map((item) => item || ".").join(", ")}`.trimEnd();
    const line = lines.findLast(([content]) => settingKey(content) === key);
    if (line) {
      const length = /\s#/.exec(line[0])?.index ?? line[0].length;
      return { start: line.index!, end: line.index! + length, text: setting };
    }
    const edit = { start: text.length, end: text.length, text: `${separator}${setting}\n` };
    separator = "";
    return edit;
  });
}
