// Moving files, and keeping true every link to them and from them.

import { type Document, isDocument } from "../../markdown/document.ts";
import type { Resolver } from "../../markdown/resolver.ts";
import type { FileSystem } from "../../project/file_system.ts";
import type { Repository } from "../../project/git/repository.ts";
import { gitIgnore } from "../../project/ignore.ts";
import { basename, dirname, isAbsolute, isWithin, join } from "../../project/path.ts";
import type { TextEdit } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { walk } from "../../project/walk.ts";
import type { Draft } from "./draft.ts";

/** Everything in `folder`. Throws if any of it could not be moved along. */
export function filesToMove(fs: FileSystem, folder: string): string[] {
  const { files, unreadableFolders } = walk(fs, folder);
  if (unreadableFolders.length > 0) {
    throw new UserError(`${unreadableFolders[0]} cannot be read; check its permissions`);
  }
  for (const link of files.filter((path) => fs.stat(path)?.kind === "symlink")) {
    const target = fs.readLink(link);
    if (isAbsolute(target) || isWithin(folder, join(dirname(link), target))) continue;
    throw new UserError(
      `${link} is a symlink that a move would break; replace it with a file first`,
    );
  }
  return files;
}

/** Every page whose links count, in excluded folders too, but not what is generated or installed. */
function pagesToRelink(fs: FileSystem, repository: Repository, source: string): string[] {
  const ignores = gitIgnore(fs, repository.personalRules);
  return walk(fs, "", (path, kind) => {
    const isFolder = kind === "folder";
    const isWanted = isFolder
      ? !/^(node_modules|\.cc-os)$/.test(basename(path))
      : kind === "file" && (isDocument(path) || /\.rst$/i.test(path));
    return isWanted &&
      (isWithin(source, path) || !ignores(path, isFolder) || repository.tracks(path));
  }).files;
}

/** Edits each page in the project and in `source`, before any moves. Returns those that it cannot read. */
export function editPages(
  draft: Draft,
  { library }: Resolver,
  repository: Repository,
  source: string,
  editsFor: (document: Document) => TextEdit[],
): string[] {
  return pagesToRelink(library.fs, repository, source).filter((path) => {
    const document = library.tryRead(path);
    if (document) draft.edit(path, document.text, editsFor(document));
    return !document;
  });
}
