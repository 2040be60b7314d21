import { percentDecode } from "../../markdown/escapes.ts";
import { ancestors, dirname, join, leavesRoot } from "../../project/path.ts";
import { editedSlice } from "../../project/text.ts";
import type { DecisionRecord } from "../record.ts";
import { foregroundLines } from "./sections.ts";

/** A path or glob that a record writes. */
export interface NamedPath {
  /** The project paths that it may mean, the likeliest first. */
  places: string[];
  /** For inline code, the path as written, which may be only the end of one: `billing/tax.ts`. */
  ending?: string;
  /** Whether it is one plain word in inline code, which names a folder only by chance. */
  isWord?: boolean;
  /** Whether it stands in a code block, or outside the decision itself. */
  isAside: boolean;
}

const MAX_LENGTH = 300;
/** The characters of a path, and the bracketed names of routes and placeholders. */
const WORD =
  /(?:[\w@.*/+$\u00c0-\u1fff-]|(?<=\/)(?:\[[\w.]+\]|\(\w+\)|\{[\w,.-]+\}|<\w+>)){1,301}/g;
/** Only inline code shows where a path with spaces, or in a script that has none, begins and ends. */
const SPACED =
  /(?<=`)(?=[^`\n]{0,200}[ \u3040-\ud7ff])[^`\s/]{1,99}\/[^`\n]{1,200}(?<=\/|\.\w{1,9})(?=`)/g;
/** The stars of emphasis and the full stop of a sentence. */
const PUNCTUATION = /^\*+(?![*/.])|(?<![/*])[*.]+$|\.+$/g;
/** A bare `config.toml` is more often a file that the program reads than one of the project's. */
const SETTINGS = /^[^/]*\.(json|toml|ya?ml|ini|conf|cfg|env|xml)$/;

/** The paths and globs that a record names, in prose, code or links, outside its `applies_to`. */
export function namedPaths(record: DecisionRecord): NamedPath[] {
  const { page, start, end, file, fields } = record;
  const foreground = new Uint8Array(end - start);
  for (const line of foregroundLines(record)) {
    foreground.fill(1, line.start - start, line.end - start);
  }
  const links = page.document.links().filter((link) => link.start >= start && link.end <= end);
  const linked = links.flatMap((link): NamedPath | [] => {
    const path = percentDecode(link.value.split(/[?#]/)[0]);
    const places = [join(path[0] === "/" ? "." : dirname(file), path)];
    return path === "" ? [] : { places, isAside: !foreground[link.start - start] };
  });
  const declared = fields.filter(({ key }) => key === "applies_to");
  const apart = links.filter((link) =>
    declared.every(({ start, end }) => link.end <= start || end <= link.start)
  );
  const blanks = [...apart, ...declared]
    .map((range) => ({ ...range, text: " ".repeat(range.end - range.start) }));
  const text = editedSlice(page.text, start, end, blanks);
  // In a monorepo, a record may write paths from its package, but a folder not from `docs`.
  const bases = ancestors(dirname(dirname(file)));
  const packages = bases.filter((base) => !/(^|\/)docs?(\/|$)/i.test(base));
  const words = [...text.matchAll(WORD), ...text.matchAll(SPACED)];
  const written = words.flatMap(({ 0: whole, index }): NamedPath | [] => {
    const word = whole.length > MAX_LENGTH ? "" : whole.replace(PUNCTUATION, "");
    const isCode = text[index! - 1] === "`" && /[`:#]/.test(text[index! + word.length]);
    const isWord = !/\/|\.\w/.test(word);
    if (!/\w/.test(word) || word.startsWith("//") || (isWord && !isCode)) return [];
    const isAside = !foreground[index!];
    if (word.startsWith("../")) return { places: [join(dirname(file), word)], isAside };
    const places = word.includes("/")
      ? (word.endsWith("/") ? packages : bases).map((base) => join(base || ".", word))
      : [word];
    // A name without a folder may well be another project's, unless the decision itself gives it.
    const isOurs = word.includes("/") || !(isWord || isAside || SETTINGS.test(word));
    const ending = isCode && isOurs ? places.at(-1) : undefined;
    return { places, ending, isWord, isAside };
  });
  return [...linked, ...written]
    .map((each) => ({ ...each, places: each.places.filter((path) => path && !leavesRoot(path)) }))
    .filter(({ places }) => places.length > 0);
}
