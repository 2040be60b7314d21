// Works out what a change could have made stale, so that nothing else is parsed or judged.

import { isDocument } from "../../markdown/document.ts";
import { decode } from "../../project/encoding.ts";
import { locate, unlessUnreadable } from "../../project/file_system.ts";
import { basename, child, isWithin, relative } from "../../project/path.ts";
import type { ScanOptions } from "../survey.ts";
import { byName } from "./by_name.ts";
import { byCopy, byImport, byRecord, bySite, byTask } from "./by_setting.ts";
import { byTarget } from "./by_target.ts";
import type { Change, Reach } from "./change.ts";

/** The options that keep a scan to what a change may have reached. None means everything. */
export type Narrowing = Pick<ScanOptions, "paths" | "focus" | "focusName">;

/** Each way in which a change reaches a document. A new kind of reference may need one more. */
const WAYS: ((change: Change, texts: Map<string, string>) => Reach[])[] = [
  ({ paths }) => [{ mayReach: (path) => paths.includes(path), references: () => true }],
  byTarget,
  byName,
  byImport,
  byRecord,
  byCopy,
  byTask,
  bySite,
];

/** These say which documents are read at all, what they are for, and what may be absent. */
const GOVERNS_EVERYTHING = [".gitignore", ".dochygiene-ignore", ".adr-dir", "skills-lock.json"];

/** Whether a path stands for other files than itself: it is a symlink or a submodule. */
function leadsElsewhere({ before, now }: Change, path: string): boolean {
  return [before, now].some((fs) => /symlink|folder/.test(fs.stat(path)?.kind ?? ""));
}

/** The change, with each path also under every name that a symlink gives it. */
function withAliases(change: Change, symlinks: string[]): Change {
  const links = symlinks.flatMap((link) => {
    const target = (locate(change.before, link) ?? locate(change.now, link))?.path;
    return target === undefined ? [] : [{ link, target }];
  });
  const aliased = (paths: string[]): string[] =>
    paths.concat(links.flatMap(({ link, target }) =>
      paths.filter((path) => isWithin(target, path))
        .map((path) => path === target ? link : child(link, relative(target, path)))
    ));
  return { ...change, paths: aliased(change.paths), removed: aliased(change.removed) };
}

/** What must be scanned to find all that `change` made stale. */
export function narrow(change: Change, symlinks: string[]): Narrowing {
  const reachesAll = (path: string): boolean =>
    GOVERNS_EVERYTHING.includes(basename(path)) || leadsElsewhere(change, path);
  if (change.paths.some(reachesAll)) return {};
  if (change.paths.length === 0) return { paths: [] };
  const aliased = withAliases(change, symlinks);
  const texts = new Map(
    [...change.files, ...change.paths].filter(isDocument)
      .map((path) => [path, unlessUnreadable(() => decode(change.now.read(path))) ?? ""]),
  );
  const reached = new Map<string, Reach[]>();
  const reaches = WAYS.flatMap((way) => way(aliased, texts));
  for (const [path, text] of texts) {
    const ways = reaches.filter(({ mayReach }) => mayReach(path, text));
    if (ways.length > 0) reached.set(path, ways);
  }
  return {
    paths: [...reached.keys()],
    focus: (reference, { path }) => !!reached.get(path)?.some((way) => way.references?.(reference)),
    focusName: (name, document) =>
      !!reached.get(document.path)?.some((way) => way.names?.(name, document)),
  };
}
