import { applyEdits } from "../project/text.ts";
import type { Range } from "./link_syntax.ts";
import type { Span } from "./spans.ts";

/** GitHub links an address that starts a word. Parentheses belong to it only in pairs. */
const BARE_ADDRESS =
  /(?<![^\s*_~(])https?:\/\/(?:[^\s<>()|\]\u3000-\u303f\uff00-\uffef]|\([^\s<>()]{0,99}\)){1,4096}/g;
const TRAILING_PUNCTUATION = "?!.,:;*_~'\"";

/** The web addresses in running text that are links without brackets: `<https://a>` and `https://a`. */
export function bareAddresses(text: string, spans: Span[]): Range[] {
  let covered = text.length;
  // A link comes after the spans in its label, so going backwards meets the outer one first.
  const outer = spans.toReversed().filter(({ start, end }) =>
    end <= covered && (covered = start, true)
  );
  const prose = applyEdits(
    text,
    outer.map(({ start, end }) => ({ start, end, text: " ".repeat(end - start) })),
  );
  const bare = [...prose.matchAll(BARE_ADDRESS)].map(({ 0: address, index: start }) => {
    let end = start! + address.length;
    while (TRAILING_PUNCTUATION.includes(prose[end - 1])) end--;
    return { start: start!, end };
  });
  return [
    ...outer.filter(({ kind }) => kind === "autolink").map(({ content }) => content),
    ...bare,
  ];
}
