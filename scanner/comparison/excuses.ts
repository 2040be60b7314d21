// A missing path is excused while the committed code spells it out, or while a package has that name.

import { type FileSystem, tryReadText } from "../../project/file_system.ts";
import { declaredVersions } from "../../project/manifests/versions.ts";
import { isCode } from "../purpose.ts";
import type { Change } from "./change.ts";

/** A path with a folder, or the name of a dot file. */
const PATH = /(?<![\w.-])[\w.-]+(?:\/[\w.-]+)+|(?<=["'`/])\.\w[\w.-]*/g;
/** The path of an import or an address is no data's. */
const OF_NO_DATA = /(?:\bfrom |\bimport |\brequire\()["'][^\n"']*|:\/\/[^\s"'`]*/g;

/** Each two names in a row of the paths that a file spells, since a document may give only a part. */
function piecesIn(fs: FileSystem, path: string): string[] {
  const spelled = tryReadText(fs, path)?.replace(OF_NO_DATA, "").match(PATH) ?? [];
  return spelled.flatMap((each) => {
    const names = each.split("/").filter((name) => /\w/.test(name));
    return names.map((name, at) => name[0] === "." ? name : at > 0 && `${names[at - 1]}/${name}`)
      .filter((piece): piece is string => !!piece);
  });
}

function packagesIn(fs: FileSystem): string[] {
  return declaredVersions(fs, "").map(({ subject }) => subject).filter((name) => /[./]/.test(name));
}

/** The paths, or parts of paths, that a change has taken out of the code and the root's manifests. */
export function lostExcuses({ before, now, paths, committed }: Change): string[] {
  const lost = (find: (fs: FileSystem) => string[]): string[] => {
    const kept = new Set(find(now));
    return find(before).filter((each) => !kept.has(each));
  };
  return [
    ...committed.filter(isCode).flatMap((path) => lost((fs) => piecesIn(fs, path))),
    ...paths.some((path) => !path.includes("/") && !path.endsWith(".md")) ? lost(packagesIn) : [],
  ];
}
