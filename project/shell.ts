// Reads shell text to see what it would run. Nothing here runs it.

/** A word with its quotes removed. */
export interface Word {
  text: string;
  start: number;
  end: number;
}

/** One program with its arguments, without redirections. */
export interface SimpleCommand {
  words: Word[];
  /** The leading `NAME=value` words. */
  assignments: string[];
  /** The operator that ends it, such as `&&`, `|` or a line end; "" at the end of the text. */
  then: string;
}

const OPERATOR = /&&|\|\||[;|&()\n`]/y;
const REDIRECTION = /\d?(?:<<<|[<>]&|&?>>?|<)(?![\w-]+>)/y;
const SKIPPED = /[ \t]+|\\\n|#[^\n]*/y;
// A `<placeholder>` is how documents write an argument, so it is part of a word.
const WORD_PART =
  /'([^']*)'?|"([^"\\]*(?:\\[^][^"\\]*){0,999})"?|\\([^\n])|\$\([^()]*\)|<[\w-]+>|[^\s;|&()<>`'"\\$]+|\$/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Splits shell text into its commands, in order. */
export function parseShell(text: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let words: Word[] = [];
  let redirected = false;
  const finish = (then: string): void => {
    const program = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word.text));
    const assignments = words.splice(0, program < 0 ? words.length : program);
    commands.push({ words, assignments: assignments.map(({ text }) => text), then });
    [words, redirected] = [[], false];
  };
  for (let at = 0, match; at < text.length;) {
    if ((match = matchAt(SKIPPED, text, at))) at += match[0].length;
    else if ((match = matchAt(REDIRECTION, text, at))) {
      [at, redirected] = [at + match[0].length, true];
    } else if ((match = matchAt(OPERATOR, text, at))) {
      at += match[0].length;
      finish(match[0]);
    } else {
      const word = { text: "", start: at, end: at };
      while ((match = matchAt(WORD_PART, text, word.end))) {
        word.text += match[1] ?? match[2]?.replace(/\\(["\\])/g, "$1") ?? match[3] ?? match[0];
        word.end += match[0].length;
      }
      if (!redirected && word.end > at) words.push(word);
      [at, redirected] = [Math.max(word.end, at + 1), false];
    }
  }
  finish("");
  return commands;
}
