import { applyEdits, type TextEdit } from "../project/text.ts";
import { ESCAPE, resolveEscape } from "./escapes.ts";
import type { Range } from "./link_syntax.ts";
import type { Span } from "./spans.ts";

/** What a span adds to the prose: for a link only its brackets and destination, else all of it. */
function markup(span: Span): Range[] {
  if (span.kind !== "link") return [span];
  return [{ start: span.start, end: span.content.start }, {
    start: span.content.end,
    end: span.end,
  }];
}

/** `text` with all that is not prose overwritten by `filler`. Every offset stays. */
export function proseOf(text: string, spans: Span[], filler = " "): string {
  const blank = ({ start, end }: Range): TextEdit => ({
    start,
    end,
    text: filler.repeat(end - start),
  });
  return applyEdits(text, spans.flatMap(markup).map(blank));
}

/** The runs of `*`, `_` and `~` that open and close emphasis. */
function emphasisMarks(prose: string): Range[] {
  const marks: Range[] = [];
  const open: Record<string, Range[]> = { "*": [], "_": [], "~": [] };
  const isWord = (character: string): boolean => /[^\s!-/:-@[-`{-~\u2010-\u2027]/.test(character);
  for (const run of prose.matchAll(/\\.|\*+|_+|~+/g)) {
    const openers = open[run[0][0]];
    if (!openers) continue;
    const mark = { start: run.index!, end: run.index! + run[0].length };
    const [before, after] = [prose[mark.start - 1] ?? " ", prose[mark.end] ?? " "];
    const inWords = run[0][0] !== "_";
    while (
      /\S/.test(before) && (inWords || !isWord(after)) && openers.length > 0 &&
      mark.start < mark.end
    ) {
      const opener = openers.at(-1)!;
      marks.push({ start: --opener.end, end: opener.end + 1 }, {
        start: mark.start,
        end: ++mark.start,
      });
      if (opener.start === opener.end) openers.pop();
    }
    if (/\S/.test(after) && (inWords || !isWord(before)) && mark.start < mark.end) {
      openers.push(mark);
    }
  }
  return marks;
}

/** The text that a reader sees: no marks, tags or images, and escapes resolved. */
export function plainText(text: string, spans: Span[]): string {
  const prose = proseOf(text, spans, ".");
  const shown = (span: Span): string => {
    if (span.kind === "link" || span.kind === "image" || span.kind === "html") return "";
    const content = text.slice(span.content.start, span.content.end).replaceAll("\n", " ");
    return /^ .*[^ ].* $/s.test(content.length < 999 ? content : "")
      ? content.slice(1, -1)
      : content;
  };
  const edits: TextEdit[] = [
    ...spans.flatMap((span) =>
      markup(span).map(({ start, end }) => ({ start, end, text: shown(span) }))
    ),
    ...emphasisMarks(prose).map((mark) => ({ ...mark, text: "" })),
    ...[...prose.matchAll(ESCAPE)].map((found) => ({
      start: found.index!,
      end: found.index! + found[0].length,
      text: resolveEscape(found[0]),
    })),
  ];
  return applyEdits(text.trimEnd(), edits);
}
