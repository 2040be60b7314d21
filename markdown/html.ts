import { type Range, skip } from "./link_syntax.ts";

const SPACE = "[ \\t\\n]";
const VALUE = `"[^"]*"|'[^']*'|[^ \\t\\n"'=<>\`]+`;
// The cap on attributes keeps a tag that never closes from being read again from each "<" in it.
const TAG_SOURCE = `<[A-Za-z][A-Za-z\\d-]*(?:${SPACE}+[A-Za-z_:][\\w.:-]*` +
  `(?:${SPACE}*=${SPACE}*(?:${VALUE}))?){0,64}${SPACE}*/?>|</[A-Za-z][A-Za-z\\d-]*${SPACE}*>`;
const TAG = new RegExp(TAG_SOURCE, "y");

const BLOCK_NAMES = "address|article|aside|base|basefont|blockquote|body|caption|center|col|" +
  "colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|" +
  "frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|" +
  "optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul";

const MARKUP: [opener: RegExp, closer: string][] = [
  [/<!(?=--)/y, "-->"],
  [/<\?/y, "?>"],
  [/<!\[CDATA\[/y, "]]>"],
  [/<![A-Za-z]/y, ">"],
];

const RAW_TEXT_OPENER = /^<(?:script|pre|style|textarea)(?:[ \t>]|$)/i;
const RAW_TEXT_CLOSER = /<\/(?:script|pre|style|textarea)>/i;
const BLOCK_TAG = new RegExp(`^</?(?:${BLOCK_NAMES})(?:[ \\t>]|/>|$)`, "i");
const LONE_TAG = new RegExp(`^(?:${TAG_SOURCE})[ \\t]*$`);

/** The test for the last line of an HTML block, or "blank" when a blank line ends it. */
export type HtmlBlockEnd = ((line: string) => boolean) | "blank";

/** How the HTML block that starts with `line` ends; undefined when none starts. */
export function htmlBlockEnd(line: string, inParagraph: boolean): HtmlBlockEnd | undefined {
  if (RAW_TEXT_OPENER.test(line)) return (last) => RAW_TEXT_CLOSER.test(last);
  const closer = MARKUP.find(([opener]) => skip(opener, line, 0) > 0)?.[1];
  if (closer) return (last) => last.includes(closer);
  return BLOCK_TAG.test(line) || (!inParagraph && LONE_TAG.test(line)) ? "blank" : undefined;
}

/** The offset after the tag or comment at `at`, or -1. `find` is `text.indexOf`. */
export function skipHtml(
  text: string,
  at: number,
  find: (closer: string, from: number) => number,
): number {
  if (text[at + 1] !== "!" && text[at + 1] !== "?") return skip(TAG, text, at);
  for (const [opener, closer] of MARKUP) {
    const from = skip(opener, text, at);
    const close = from < 0 ? -1 : find(closer, from);
    if (close >= 0) return close + closer.length;
  }
  return -1;
}

/** What raw HTML holds: an address, a name to link to, or a heading's content. */
export interface HtmlPart extends Range {
  kind: "address" | "id" | "heading";
}

/** Finds the parts of raw HTML, as leniently as a browser does. */
export function htmlParts(text: string): HtmlPart[] {
  const parts: HtmlPart[] = [];
  const opener = /<!--|<(\/?[A-Za-z][\w.:-]*)/g;
  const attribute = /[\s/,]*([^\s"'<>/=]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s"'<>]+))?/y;
  let headingStart = -1;
  for (let tag; (tag = opener.exec(text));) {
    const name = tag[1]?.toLowerCase();
    if (name === undefined) {
      const close = text.indexOf("-->", tag.index + 2);
      opener.lastIndex = close < 0 ? text.length : close + 3;
      continue;
    }
    attribute.lastIndex = opener.lastIndex;
    for (let found; (found = attribute.exec(text));) {
      opener.lastIndex = attribute.lastIndex;
      if (found[2] === undefined) continue;
      const quote = /^["']/.test(found[2]) ? 1 : 0;
      const end = attribute.lastIndex - quote;
      const value = { start: end + 2 * quote - found[2].length, end };
      const key = found[1].toLowerCase();
      if (key === "id" || key === "name") parts.push({ kind: "id", ...value });
      // A capitalised component decides for itself what its addresses mean.
      else if (/^(href|src|srcset|poster)$/.test(key) && !/^[A-Z].*[a-z]/.test(tag[1])) {
        for (const range of addresses(text, value, key === "srcset")) {
          parts.push({ kind: "address", ...range });
        }
      }
    }
    if (/^h[1-6]$/.test(name)) headingStart = tag.index;
    else if (/^\/h[1-6]$/.test(name) && headingStart >= 0) {
      parts.push({ kind: "heading", start: headingStart, end: tag.index });
      headingStart = -1;
    } else if (name === "script" || name === "style" || name === "textarea") {
      const closer = new RegExp(`</${name}|$`, "gi");
      closer.lastIndex = opener.lastIndex;
      opener.lastIndex = closer.exec(text)!.index;
    }
  }
  return parts;
}

function addresses(text: string, { start, end }: Range, isSet: boolean): Range[] {
  const value = text.slice(start, end);
  if (!isSet || /\{|data:/.test(value)) {
    const from = start + value.length - value.trimStart().length;
    return [{ start: from, end: from + value.trim().length }];
  }
  return [...value.matchAll(/([^\s,]+(?:,[^\s,]+)*)(?:\s[^,]*)?/g)]
    .map((match) => ({ start: start + match.index!, end: start + match.index! + match[1].length }));
}
