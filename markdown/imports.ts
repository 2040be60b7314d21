import { type FileSystem, locate } from "../project/file_system.ts";
import { child, dirname, extension } from "../project/path.ts";

const IMPORT = /@(?<=(?:^|[\s|])[*_~]{0,3}@)(?:[^\s\\#|]|\\ ){1,1024}/g;
/** Without a folder, only a known extension tells `@notes.md` from `@jane.doe` or `@app.route`. */
const FILE_NAME = new RegExp(
  "\\.(md|markdown|mdx|mdc|txt|rst|adoc|json[c5l]?|ya?ml|toml|xml|ini|cfg|conf|csv|html|s?css|sql|sh|[cm]?[jt]sx?|" +
    "py|rb|go|rs|java|kts?|swift|[ch](pp)?|cs|php|exs?|vue|svelte|tf|prisma|proto|graphql|gradle|mod|lock|example)$",
  "i",
);

/** An `@path` import. It starts at the `@`, and its value is the path alone. */
export interface Import {
  start: number;
  end: number;
  value: string;
}

/** What it takes to find a file's imports. A `Document` is one, and `roughReading` gives another. */
export interface Reading {
  text: string;
  blocks: { kind: string; start: number; text: string }[];
  imports(): Import[];
}

/** The imports in prose that starts at `offset`. */
export function findImports(prose: string, offset = 0): Import[] {
  return [...prose.matchAll(IMPORT)].map((found) => {
    let written = found[0].slice(1);
    while (written !== "" && ".,:;!?)*_~".includes(written.at(-1)!)) written = written.slice(0, -1);
    const start = offset + found.index!;
    return { start, end: start + 1 + written.length, value: written.replaceAll("\\ ", " ") };
  }).filter(({ value }) => /^[^~/"']/.test(value));
}

/** A reading without the Markdown reader. It finds every import, and look-alikes in code too. */
export function roughReading(text: string): Reading {
  const tagged = text.includes("@")
    ? [...text.matchAll(/^[ >*-]{0,9}<[A-Za-z/][^]*?(?=\n\n|$(?!\n))/gm)]
    : [];
  return {
    text,
    blocks: tagged.map((found) => ({ kind: "html", start: found.index!, text: found[0] })),
    imports: () => findImports(text.replace(/[`<>[\]$]|\)(?=[*_~]{0,3}@)/g, " ")),
  };
}

/** The client takes a lone `<house_rules>` for an HTML tag, where CommonMark sees a paragraph. */
function opensWithTag({ kind, text }: Reading["blocks"][number]): boolean {
  return kind === "paragraph" && /^<\/?[a-z][\w-]*( [^<>\n]*)?>[ \t]*\n/i.test(text);
}

/** The imports that the client sees. */
export function importsInProse(reading: Reading): Import[] {
  const hidden = new Set(
    reading.blocks.filter(opensWithTag).flatMap(({ text, start }) => findImports(text, start))
      .map(({ start }) => start),
  );
  return reading.imports().filter(({ start }) => !hidden.has(start));
}

/** What would be an import if the lines after an HTML tag were read, comments and samples aside. */
export function importsInHtml({ blocks }: Reading): Import[] {
  return blocks.filter((block) => block.kind === "html" || opensWithTag(block))
    .filter(({ text }) => !/<(!--|(pre|code|script|style)\b)|```/.test(text))
    .flatMap(({ text, start }) =>
      findImports(
        text.replace(/`[^`\n]*`|<[^<>\n]*>/g, (markup) => " ".repeat(markup.length)),
        start,
      )
    );
}

/** Whether a missing import was surely meant as a file, and not as a handle, package or example. */
export function namesAFile(fs: FileSystem, folder: string, path: string): boolean {
  if (/[<>{}*$()[\]@]|\.\.\.|(^|\/)path\/to\//.test(path)) return false;
  if (/^\.\.?\//.test(path)) return true;
  if (!path.includes("/")) return FILE_NAME.test(path);
  const mayBePackage = /^[\w-]+\/[\w.-]+\.(js|io)$/.test(path) &&
    [folder, ""].every((base) => !locate(fs, child(base, dirname(path))));
  return /^\.[a-z]/i.test(extension(path)) && !mayBePackage;
}
