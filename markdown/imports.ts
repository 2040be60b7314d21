import { type FileSystem, locate, Unreadable } from "../project/file_system.ts";
import { child, dirname, extension, join, relative } from "../project/path.ts";
import { walk } from "../project/walk.ts";

const MAX_HOPS = 4;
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

/** What would be an import if the lines after an HTML tag were read, comments and samples aside. */
export function importsInHtml({ blocks }: Reading): Import[] {
  return blocks.filter(({ kind, text }) =>
    kind === "html" && !/<(!--|pre|code|script|style)|```/.test(text)
  )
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

/** The instruction files that Claude Code loads from `folders`. AGENTS.md is its last resort. */
export function instructionsIn(fs: FileSystem, folders: string[]): string[] {
  const present = (...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => child(folder, name))).filter((path) =>
      locate(fs, path)
    );
  const own = present("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md");
  const rules = present(".claude/rules").map((path) => locate(fs, path)!)
    .flatMap(({ kind, path }) => kind === "folder" ? walk(fs, path).files : []);
  return [
    ...(own.length > 0 ? own : present("AGENTS.md")),
    ...rules.filter((path) => path.endsWith(".md")),
  ];
}

/** An import of a file that is not there. */
export interface MissingImport {
  file: string;
  excerpt: Import;
  /** The project path that it names. */
  path: string;
  /** The way to write it, if its author counted from the root and not from the importing file. */
  meant?: string;
}

/** Follows imports from `entries` as far as Claude Code does, and says what would not load. */
export function followImports(
  fs: FileSystem,
  entries: string[],
  importsIn: (path: string) => Import[],
): { missing: MissingImport[]; unreadable: Unreadable[] } {
  const missing: MissingImport[] = [];
  const unreadable: Unreadable[] = [];
  const seen = new Set<string>();
  const queue = entries.map((path) => ({ path, hops: 0 }));
  for (const { path, hops } of queue) {
    const found = locate(fs, path);
    if (!found || found.kind === "outside" || found.kind === "folder" || seen.has(found.path)) {
      continue;
    }
    seen.add(found.path);
    try {
      const imports = importsIn(found.path);
      for (const excerpt of hops < MAX_HOPS ? imports : []) {
        // Through a symlink either folder may be meant, so only a miss from both is certain.
        const meanings = [found.path, path].map((from) => join(dirname(from), excerpt.value));
        const target = meanings.find((each) => locate(fs, each));
        if (target === undefined) {
          if (namesAFile(fs, dirname(found.path), excerpt.value)) {
            const meant = locate(fs, excerpt.value)?.kind === "file"
              ? relative(dirname(found.path), join(excerpt.value)).replaceAll(" ", "\\ ")
              : undefined;
            missing.push({ file: found.path, excerpt, path: meanings[0], meant });
          }
        } else if (/^(\.(md|markdown|mdx|mdc|txt))?$/i.test(extension(target))) {
          queue.push({ path: target, hops: hops + 1 });
        }
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      unreadable.push(error);
    }
  }
  return { missing, unreadable };
}
