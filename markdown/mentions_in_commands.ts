import { parseShell, type Word } from "../project/shell.ts";

/** Programs whose arguments need not exist: they make, remove, look for or only print them. */
const NEEDS_NO_FILE = /^(touch|mkdir|rm|tee|find|test|echo|git (rm|clone|show|log|checkout))( |$)/;
/** Programs that make their last argument. */
const MAKES_THE_LAST = /^(cp|mv|ln|git mv) /;
const OUTPUT_OPTION = /^(-o|--out[\w-]*)(=|$)/i;
const OPTION_WITH_VALUE = /^--?[\w-]+=/;

/** The words of a command line that could name something that it reads or runs. */
export function pathArguments(line: string): Word[] {
  if (!/\/|\.[A-Za-z]/.test(line)) return [];
  return parseShell(line).flatMap(({ words }) => {
    const program = words.slice(0, 2).map(({ text }) => text).join(" ");
    if (NEEDS_NO_FILE.test(program)) return [];
    return words.slice(0, MAKES_THE_LAST.test(program) ? -1 : undefined).flatMap((word, at) => {
      const previous = words[at - 1]?.text ?? "";
      const isOutput = OUTPUT_OPTION.test(word.text) ||
        (OUTPUT_OPTION.test(previous) && !previous.includes("="));
      const text = word.text.replace(OPTION_WITH_VALUE, "");
      // Quotes may surround the text. Where they break it up, it cannot be pointed at.
      const offset = line.slice(word.start, word.end).lastIndexOf(text);
      // What starts with a slash lies outside the project, or is a route, as in `GET /api/users`.
      if (isOutput || offset < 0 || /^[-/]| /.test(text)) return [];
      return [{ text, start: word.start + offset, end: word.start + offset + text.length }];
    });
  });
}
