import { percentDecode } from "../markdown/escapes.ts";
import { pathMatcher } from "../project/glob.ts";
import { ancestors, dirname, join, leavesRoot } from "../project/path.ts";
import { editedSlice } from "../project/text.ts";
import { splitList } from "../state/config.ts";
import type { DecisionRecord } from "./record.ts";

/** The paths and globs that a record names, in prose, code or links, as project paths. */
function namedPaths({ page, start, end, file }: DecisionRecord): string[] {
  const links = page.document.links().filter((link) => link.start >= start && link.end <= end);
  const linked = links.map(({ value }) => percentDecode(value.split(/[?#]/)[0]))
    .filter((path) => path !== "" && !/^\w+:/.test(path))
    .map((path) => join(path.startsWith("/") ? "." : dirname(file), path));
  const text = editedSlice(page.text, start, end, links.map((link) => ({ ...link, text: " " })));
  const named = [
    ...text.matchAll(
      /(?:[\w@.*/+$\u00c0-\u1fff-]|(?<=\/)(?:\[[\w.]+\]|\(\w+\)|\{[\w,.-]+\}|<\w+>)){1,301}/g,
    ),
  ].flatMap((found) => {
    if (found[0].length > 300) return [];
    const word = found[0].replace(/^\*+(?![*/.])|(?<![/*])[*.]+$|\.+$/g, "");
    const isCode = text[found.index! - 1] === "`" && text[found.index! + word.length] === "`";
    if (!/\w/.test(word) || word.startsWith("//") || !(isCode || /\/|\.\w/.test(word))) return [];
    if (word.startsWith("../")) return [join(dirname(file), word)];
    // In a monorepo, a record may write paths from its package.
    return word.includes("/")
      ? ancestors(dirname(dirname(file))).map((base) => join(base || ".", word))
      : [word];
  });
  return [...linked, ...named].filter((path) => path !== "" && !leavesRoot(path));
}

/** The records whose `applies_to` matches `path`, then those that name it or a folder above it. */
export function governing(records: DecisionRecord[], path: string): DecisionRecord[] {
  const declared = records.filter(({ fields }) => {
    const globs = fields.filter(({ key }) => key === "applies_to")
      .flatMap(({ value }) => splitList(value)).map((glob) => glob.replace(/[`"']/g, "").trim())
      .filter(Boolean);
    // As in gitignore, `*.sql` holds at any depth.
    return pathMatcher(globs.map((glob) => /^\*[^/]*$/.test(glob) ? `**/${glob}` : glob))(path);
  });
  const naming = records.filter((record) => pathMatcher(namedPaths(record))(path));
  return [...new Set([...declared, ...naming])].sort((a, b) => +!!a.successor - +!!b.successor);
}
