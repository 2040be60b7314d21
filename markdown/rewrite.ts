import { dirname, isWithin, relative } from "../project/path.ts";
import { percentDecode, unescapeMarkdown } from "./escapes.ts";
import { baseOf, type Reading } from "./resolver.ts";

/** A path as a link's destination: safe in Markdown, in a table and in an HTML attribute. */
export function encodePath(path: string): string {
  return path.replace(
    /[^\w\-./+=!\u00a1-\uffff]/g,
    (character) =>
      /[()'*~]/.test(character)
        ? `%${character.charCodeAt(0).toString(16).toUpperCase()}`
        : character === "@"
        ? character
        : encodeURIComponent(character),
  );
}

/**
 * The destination that leads from `document` to `target`, in the style of `written`, which was
 * understood as `reading`. Its query and fragment stay, and so do the names that did not change.
 */
export function respell(
  written: string,
  reading: Reading,
  document: string,
  target: string,
): string {
  const [, oldPath, suffix] = /^((?:&#\w+;|[^?#])*)(.*)$/s.exec(written)!;
  const fits = target.endsWith(reading.implied) &&
    (typeof reading.from !== "object" || isWithin(reading.from.root, target));
  const { from, implied, written: ending } = fits
    ? reading
    : { from: "folder" as const, implied: "", written: "" };
  const way = relative(baseOf(from, document), target.slice(0, target.length - implied.length));
  const lead = typeof from === "object" && oldPath.startsWith("/")
    ? "/"
    : way === ""
    ? "."
    : /^\.\/(?!\.\.)/.test(oldPath) && !/^\.\.(\/|$)/.test(way)
    ? "./"
    : "";
  const spellings = new Map(
    oldPath.split("/").map((name) => [percentDecode(unescapeMarkdown(name)), name]),
  );
  const encodesLetters = /%[89a-f][\da-f]/i.test(oldPath);
  const spell = (name: string): string =>
    spellings.get(name) ??
      (encodesLetters
        ? encodePath(name).replace(/[^ -~]+/g, encodeURIComponent)
        : encodePath(name));
  return (lead + way + ending.replace(/^index/, "/index")).replace("//", "/").split("/").map(spell)
    .join("/") + suffix;
}

/** The `@path` that imports `target` from `document`, unless an import cannot spell that name. */
export function respellImport(
  written: string,
  document: string,
  target: string,
): string | undefined {
  const way = relative(dirname(document), target);
  const lead = written.startsWith("./") && !way.startsWith("../") ? "./" : "";
  return /[^\w ./+\u00a1-\uffff-]/.test(way) ? undefined : `@${lead}${way.replaceAll(" ", "\\ ")}`;
}
