// Works out what a change could have made stale, so that nothing else is parsed or judged.

import { isDocument } from "../../markdown/document.ts";
import { locate } from "../../project/file_system.ts";
import { basename, child, isWithin, relative } from "../../project/path.ts";
import { MARK_OF_A_CLIENT } from "../purpose.ts";
import { SIGNALS } from "../signals/all.ts";
import type { ScanOptions } from "../survey.ts";
import { byName } from "./by_name.ts";
import { byCopy, byImport, byRecord, bySite, byTask } from "./by_setting.ts";
import { byTarget } from "./by_target.ts";
import type { Change, Reach } from "./change.ts";
import type { DocumentSearch } from "./document_search.ts";

/** The options that keep a scan to what a change may have reached. None means everything. */
export type Narrowing = Pick<ScanOptions, "paths" | "symlinks" | "focus" | "focusName">;

/** Each way in which a change reaches a document. A new kind of reference may need one more. */
const WAYS: ((change: Change) => Reach[] | Promise<Reach[]>)[] = [
  ({ paths }) => [{ covers: (path) => paths.includes(path), references: () => true }],
  byTarget,
  byName,
  byImport,
  byRecord,
  byCopy,
  byTask,
];

/** These say which documents are read at all, what they are for, and what may be absent. */
const GOVERNS_EVERYTHING = [
  ".gitignore",
  ".dochygiene-ignore",
  ".adr-dir",
  "skills-lock.json",
  MARK_OF_A_CLIENT,
];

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

/** What must be scanned to find all that the change behind `search` made stale. */
export async function narrow(search: DocumentSearch, symlinks: string[]): Promise<Narrowing> {
  const { change } = search;
  const reachesAll = (path: string): boolean =>
    GOVERNS_EVERYTHING.includes(basename(path)) || leadsElsewhere(change, path);
  if (change.paths.some(reachesAll)) return {};
  if (change.paths.length === 0) return { paths: [] };
  const aliased = withAliases(change, symlinks);
  const reaches = await Promise.all(WAYS.map((way) => way(aliased)));
  const [direct] = await Promise.all([
    search.reachedBy(reaches.flat()),
    // A scan is then all but certain, and its code can load while git searches.
    (change.removed.length > 0 || change.paths.some(isDocument)) && SIGNALS[0].load(),
  ]);
  // What a change does to a site depends on the documents that link to it.
  const texts = new Map(direct.map(([path]) => [path, search.textOf(path)]));
  const throughSites = await search.reachedBy(bySite(aliased, texts));
  const reached = Map.groupBy([...direct, ...throughSites], ([path]) => path);
  const waysTo = (path: string): Reach[] => reached.get(path)?.map(([, reach]) => reach) ?? [];
  return {
    paths: [...reached.keys()],
    symlinks,
    focus: (reference, { path }) => waysTo(path).some((way) => way.references?.(reference)),
    focusName: (name, document) => waysTo(document.path).some((way) => way.names?.(name, document)),
  };
}
