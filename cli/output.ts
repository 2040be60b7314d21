import { writeAll } from "../project/durable_file.ts";
import { encode } from "../project/encoding.ts";
import { printable } from "../project/text.ts";

function write(stream: typeof Deno.stdout, content: string | Uint8Array): void {
  try {
    writeAll(stream, typeof content === "string" ? encode(content) : content);
  } catch (error) {
    // A reader such as `head` has had enough.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

/** Writes data to stdout as it is. */
export function print(content: string | Uint8Array): void {
  write(Deno.stdout, content);
}

/** Writes lines to stdout. Whatever they quote, each stays one harmless line. */
export function printLines(lines: string[]): void {
  print(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** Writes a message to stderr. */
export function tell(message: string): void {
  write(Deno.stderr, `${printable(message)}\n`);
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

/** Wraps text in a style, or leaves it plain. */
export type Paint = (style: keyof typeof STYLES, text: string) => string;

/** Colour on a terminal, unless NO_COLOR is set. */
export function stdoutPaint(): Paint {
  const isPlain = Deno.noColor || !Deno.stdout.isTerminal();
  return (style, text) => isPlain ? text : `\x1b[${STYLES[style]}m${text}\x1b[0m`;
}

const PROGRESS_AFTER_MS = 1000;

/** Runs `work`, and shows its progress on a terminal once it has taken a while. */
export async function withProgress<Result>(
  work: (show: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  if (!Deno.stderr.isTerminal()) return await work(() => {});
  let next = Date.now() + PROGRESS_AFTER_MS;
  let shown = false;
  const show = (text: string): void => {
    if (Date.now() < next) return;
    [next, shown] = [Date.now() + 100, true];
    write(Deno.stderr, `\r\x1b[K${text}`);
  };
  const timer = setInterval(show, 250, "Reading the history…");
  try {
    return await work(show);
  } finally {
    clearInterval(timer);
    if (shown) write(Deno.stderr, "\r\x1b[K");
  }
}
