import { dirname, isWithin, leavesRoot, relative } from "../project/path.ts";
import { percentDecode, unescapeMarkdown } from "./escapes.ts";
import { baseOf, type Route, type Start } from "./routes.ts";

/** A path as a link's destination: safe in Markdown, in a table and in an HTML attribute. */
export function encodePath(path: string): string {
  const code = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return path.replace(/[^\w\-./+=!@\u00a1-\uffff]/g, encodeURIComponent).replace(/[()'*~]/g, code);
}

/** What goes before `way` in a destination that used to be `oldPath`. */
function leadOf(oldPath: string, way: string, from: Start): string {
  if (typeof from === "object" && from.lead !== "") return from.lead;
  if (way === "") return ".";
  return /^\.\/(?!\.\.)/.test(oldPath) && !leavesRoot(way) ? "./" : "";
}

/** A function that spells a name as `oldPath` did, or else encodes it as `oldPath` would. */
function spellerLike(oldPath: string): (name: string) => string {
  const spellings = new Map(
    oldPath.split("/").map((name) => [percentDecode(unescapeMarkdown(name)), name]),
  );
  const letters = /%[89a-f][\da-f]/i.test(oldPath) ? encodeURIComponent : String;
  return (name) =>
    spellings.get(name) ?? encodePath(name).replace(/[^ -~]+/g, (run) => letters(run));
}

/**
 * The destination that leads from `document` to `target`, in the style of `written`, which took
 * `route`. Its query and fragment stay, and so do the names that did not change.
 */
export function respell(written: string, route: Route, document: string, target: string): string {
  const [, oldPath, suffix] = /^((?:&#\w+;|[^?#])*)(.*)$/s.exec(written)!;
  const fits = route.from !== "name" && target.endsWith(route.implied) &&
    (typeof route.from !== "object" || isWithin(route.from.root, target));
  const style: Route = fits ? route : { path: target, from: "folder", implied: "", written: "" };
  const way = relative(
    baseOf(style.from, document),
    target.slice(0, target.length - style.implied.length),
  );
  const lead = leadOf(oldPath, way, style.from);
  const ending = style.written.replace(/^index/, "/index");
  const tail = way === "" && lead.endsWith("/") ? ending.replace(/^\//, "") : way + ending;
  return (lead + tail).split("/").map(spellerLike(oldPath)).join("/") + suffix;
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
