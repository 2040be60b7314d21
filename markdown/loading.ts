// The one account of the imports that Claude Code loads, misses and skips.

import { type FileSystem, locate, Unreadable } from "../project/file_system.ts";
import { dirname, join, relative } from "../project/path.ts";
import { type Import, importsInHtml, importsInProse, namesAFile, type Reading } from "./imports.ts";
import { entryFiles, excludedFrom } from "./loaded_files.ts";

const MAX_HOPS = 4;
/** The client follows imports in source code too, but an `@` there is seldom meant as one. */
const PROSE = /\.(md|txt|text|rst|adoc|asciidoc|org)$|(^|\/)\.?[^./]+$/i;
const PAGE = /^(?!readme|claude|agents).*\.md$/i;

/** The extensions that the client was seen not to take for text. */
export const SKIPPED_EXTENSIONS = (
  "mdc mdx markdown qmd rmd typ jsonc jsonl json5 ndjson tsv ipynb prisma dbml tf tfvars hcl nix " +
  "mmd mermaid puml dot example sample template tmpl tpl j2 dist local mod sum mk csproj sln plist " +
  "feature http m mm zig sol jl gd groovy svg png jpg gif webp pdf docx xlsx"
).split(" ");

/** Whether the client refuses to load a file because of its extension. */
export function hasSkippedExtension(path: string): boolean {
  return SKIPPED_EXTENSIONS.includes(/[^/]\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "");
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

/** An import of something that is there, and that the client passes over all the same. */
export interface SkippedImport {
  file: string;
  excerpt: Import;
  path: string;
  reason: "folder" | "extension" | "runs_on" | "in_html" | "too_deep";
}

/** What becomes of the instructions at a launch. */
export interface Loading {
  /** The files that load, with their symlinks resolved. */
  loaded: Set<string>;
  missing: MissingImport[];
  skipped: SkippedImport[];
  unreadable: Unreadable[];
}

/** A bare `@api` may be a handle or an annotation, unless that folder holds pages to import. */
function namesAFolder(fs: FileSystem, written: string, folder: string): boolean {
  if (written.includes("/")) return /\w/.test(written);
  return [...fs.list(folder)?.keys() ?? []].some((name) => PAGE.test(name));
}

/** The client trims punctuation after `.md` alone: `@a.md,` loads, and `@a.json,` does not. */
function runsOn({ value, end }: Import, text: string): boolean {
  return (/\.md$/i.test(value) ? /[|]/ : /[|.,:;!?)]/).test(text.charAt(end));
}

/** What becomes of an import in `file`. Undefined when it does not seem to be meant as one. */
function fateOf(
  fs: FileSystem,
  file: string,
  text: string,
  excerpt: Import,
): { path: string; fate: "loaded" | "missing" | SkippedImport["reason"] } | undefined {
  const [folder, { value }] = [dirname(file), excerpt];
  // In `@a.md's` and `@a.md:12`, the name is what stands before the rest.
  const name = [value, /^.+?\.[A-Za-z\d]+(?=[^\w./-])/.exec(value)?.[0]]
    .find((each) => each && locate(fs, join(folder, each)));
  const path = join(folder, name ?? value);
  if (!name) return namesAFile(fs, folder, value) ? { path, fate: "missing" } : undefined;
  const target = locate(fs, path)!;
  if (target.kind === "outside") return undefined;
  if (target.kind === "folder") {
    return namesAFolder(fs, name, target.path) ? { path, fate: "folder" } : undefined;
  }
  if (hasSkippedExtension(path)) return { path, fate: "extension" };
  return { path, fate: name !== value || runsOn(excerpt, text) ? "runs_on" : "loaded" };
}

/** Follows the imports of the instructions that load in each of `folders`, as the client does. */
export function whatLoads(
  fs: FileSystem,
  folders: string[],
  read: (path: string) => Reading,
): Loading {
  const { loaded, missing, skipped, unreadable }: Loading = {
    loaded: new Set(),
    missing: [],
    skipped: [],
    unreadable: [],
  };
  const queue = folders.flatMap((folder) => {
    const isExcluded = excludedFrom(fs, folder);
    return entryFiles(fs, folder, isExcluded).map((path) => ({ path, hops: 0, isExcluded }));
  });
  for (const { path: entry, hops, isExcluded } of queue) {
    const { path: file, kind } = locate(fs, entry) ?? {};
    if (!file || kind === "outside" || kind === "folder" || loaded.has(file)) continue;
    loaded.add(file);
    try {
      const reading = PROSE.test(entry) ? read(file) : undefined;
      if (!reading?.text.includes("@")) continue;
      const inHtml = new Set(importsInHtml(reading));
      for (const excerpt of [...importsInProse(reading), ...inHtml]) {
        const { path, fate } = fateOf(fs, file, reading.text, excerpt) ?? {};
        if (!path || !fate || isExcluded(path)) continue;
        const unseen = inHtml.has(excerpt) ? "in_html" : hops === MAX_HOPS ? "too_deep" : undefined;
        const reason = fate === "loaded" ? unseen : fate;
        if (!reason) queue.push({ path, hops: hops + 1, isExcluded });
        else if (reason !== "missing") skipped.push({ file, excerpt, path, reason });
        else if (!unseen) missing.push({ file, excerpt, path, meant: fromRoot(fs, file, excerpt) });
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      unreadable.push(error);
    }
  }
  return { loaded, missing, skipped, unreadable };
}

function fromRoot(fs: FileSystem, file: string, { value }: Import): string | undefined {
  if (locate(fs, value)?.kind !== "file") return undefined;
  return relative(dirname(file), join(value)).replaceAll(" ", "\\ ");
}
