/** A top-level key of YAML or TOML front matter. Nested maps are not read. */
export interface FrontMatterField {
  /** In lower case. */
  key: string;
  /** One item for a scalar, several for a list, none when empty. */
  values: string[];
  /** Where the value is written, with its quotes and without a comment. */
  start: number;
  end: number;
}

/** The fields, and the offset at which the body starts. */
export interface FrontMatter {
  fields: FrontMatterField[];
  end: number;
}

const KEY = /^["']?([\w$][\w .-]{0,99}?)["']? ?(?::(?=\s|$)|=)[ \t]*/;
const QUOTED = /^"[^"\\]*(?:\\.[^"\\]*){0,999}"|^'[^']*(?:''[^']*){0,999}'/;

function withoutComment(value: string): string {
  const from = QUOTED.exec(value)?.[0].length ?? 0;
  const comment = value.slice(from).search(/(^|\s)#/);
  return (comment < 0 ? value : value.slice(0, from + comment)).trimEnd();
}

function scalar(text: string): string {
  if (QUOTED.exec(text)?.[0] !== text) return text;
  const inner = text.slice(1, -1);
  return text[0] === "'" ? inner.replaceAll("''", "'") : inner.replace(/\\(["\\])/g, "$1");
}

function valuesOf(lines: string[]): string[] {
  const items = lines.filter((line) => /^-(\s|$)/.test(line));
  if (items.length > 0 && lines[0] === items[0]) {
    return items.map((item) => scalar(item.slice(1).trim()));
  }
  const whole = lines.join(" ").replace(/^[|>][+-]?( |$)/, "");
  if (!(whole.startsWith("[") && whole.endsWith("]"))) return whole ? [scalar(whole)] : [];
  const parts = whole.slice(1, -1).match(/"[^"]*"|'[^']*'|[^,\s](?:\{[^{}]*\}|[^,])*/g) ?? [];
  return parts.map((part) => scalar(part.trim()));
}

/** Reads the front matter at the start of `text`, if there is any. */
export function readFrontMatter(text: string): FrontMatter {
  const none: FrontMatter = { fields: [], end: 0 };
  const opener = /^(---|\+\+\+)[ \t]*\n/.exec(text);
  if (!opener) return none;
  const closer = opener[1] === "---" ? /^(---|\.\.\.)[ \t]*$\n?/gm : /^\+\+\+[ \t]*$\n?/gm;
  closer.lastIndex = opener[0].length;
  const close = closer.exec(text);
  if (!close) return none;
  const found: { field: FrontMatterField; lines: string[] }[] = [];
  let next = opener[0].length;
  for (const line of text.slice(next, close.index).split("\n")) {
    const start = next;
    next += line.length + 1;
    const key = KEY.exec(line);
    const value = withoutComment(line.slice(key?.[0].length ?? 0));
    const end = start + (key?.[0].length ?? 0) + value.length;
    if (key) {
      const field = { key: key[1].toLowerCase(), values: [], start: end - value.length, end };
      found.push({ field, lines: value ? [value] : [] });
    } else if (value !== "") {
      // Text before any key means that the dashes were a rule, not front matter.
      if (found.length === 0) return none;
      found.at(-1)!.lines.push(value.trim());
      found.at(-1)!.field.end = end;
    }
  }
  const fields = found.map(({ field, lines }) => ({ ...field, values: valuesOf(lines) }));
  return { fields, end: closer.lastIndex };
}
