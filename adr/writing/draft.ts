import { createFile, editFile, type EditPlan } from "../../project/edit_plan.ts";
import { type FileSystem, readText } from "../../project/file_system.ts";
import { isWithin } from "../../project/path.ts";
import { applyEdits, compareText, type TextEdit } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { readPages } from "../collection.ts";
import { type Page, readPage } from "../page.ts";

/** What becomes of one file that has text. `from` is absent for a new one. */
interface Rewrite {
  from?: string;
  text: string;
  edits: TextEdit[];
  /** The file whose encoding and line ends a new one takes. */
  like?: string;
}

/** The files that a migration writes, by their new paths. One file may be edited for several reasons. */
export class Rewrites {
  readonly #files = new Map<string, Rewrite>();

  constructor(readonly fs: FileSystem) {}

  /** Claims `path`. Throws when it is taken. */
  add(path: string, rewrite: Rewrite): void {
    if (this.#files.has(path) || (path !== rewrite.from && this.fs.stat(path))) {
      const rival = rewrite.from ?? `an entry of ${rewrite.like}`;
      throw new UserError(
        `${path} already exists, and ${rival} would take its place; rename one of them first`,
      );
    }
    this.#files.set(path, rewrite);
  }

  /** Edits `path`, which is now at `from` or is new. These edits replace any within their ranges. */
  amend(path: string, from: string | undefined, editsFor: (text: string) => TextEdit[]): void {
    if (!this.#files.has(path)) {
      this.add(path, { from, text: (from && readText(this.fs, from)) ?? "", edits: [] });
    }
    const rewrite = this.#files.get(path)!;
    const edits = editsFor(rewrite.text);
    const isReplaced = ({ start }: TextEdit): boolean =>
      edits.some((edit) => start > edit.start && start < edit.end);
    rewrite.edits = [...rewrite.edits.filter((edit) => !isReplaced(edit)), ...edits];
  }

  /** Whether the file that is now at `from` is rewritten to `path`. */
  covers(from: string, path: string): boolean {
    return this.#files.get(path)?.from === from;
  }

  /** The pages that `folder` will hold. */
  pagesIn(folder: string): Page[] {
    const kept = readPages(this.fs, [folder]).filter(({ file }) => !this.#files.has(file));
    const written = [...this.#files].filter(([path]) => isWithin(folder, path));
    const arrived = written.map(([path, { text, edits }]) =>
      readPage(path, applyEdits(text, edits))
    );
    return [...kept, ...arrived].sort((a, b) => compareText(a.file, b.file));
  }

  toPlan(): EditPlan {
    return [...this.#files].flatMap(([path, { from, text, edits, like }]) => {
      if (from) return editFile(this.fs, from, text, edits, path);
      return createFile(path, applyEdits(text, edits), like ? this.fs.read(like) : undefined);
    });
  }
}
