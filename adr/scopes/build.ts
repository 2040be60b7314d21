// From records to their scopes.

import { join } from "../../project/path.ts";
import type { DecisionRecord } from "../record.ts";
import { appliesTo } from "./applies_to.ts";
import { citable } from "./citations.ts";
import { Layout } from "./layout.ts";
import { movedPaths, type MoveSearch } from "./moved_paths.ts";
import { type NamedPath, namedPaths } from "./named_paths.ts";
import type { Area, Scope } from "./scope.ts";
import { heirsOf } from "./succession.ts";

/** When more records in force than this name one path, naming it says nothing. */
const CROWD = 5;

/** What a named path means today. One that means nothing yet stays, since it may be written next. */
function meanings(
  { places, ending }: NamedPath,
  layout: Layout,
  moves: ReadonlyMap<string, string>,
): string[] {
  const present = places.find((path) => layout.has(path));
  if (present !== undefined) return [present];
  const found = places.map((path) => moves.get(path)).find(Boolean) ??
    (ending && layout.onlyFileEndingIn(ending));
  return found ? [found, ...places] : places;
}

/** Records bring up folders, and top-level files such as README.md, for many reasons but deciding. */
function isInPassing({ isAside, isWord }: NamedPath, pattern: string, layout: Layout): boolean {
  if (layout.isFile(pattern)) return isAside && !pattern.includes("/");
  return isAside || isWord || !layout.isNarrow(pattern);
}

/** The scopes of `records`, given the project's files and where the missing ones went. */
export function scopesOf(
  records: DecisionRecord[],
  layout = new Layout([]),
  moves: ReadonlyMap<string, string> = new Map(),
  named = records.map(namedPaths),
): Scope[] {
  const heirs = heirsOf(records);
  const positions = new Map(records.map((record, at) => [record, at]));
  const area = (pattern: string, source: Area["source"]): Area => ({
    pattern,
    files: layout.size(pattern),
    source,
  });
  const scopes = records.map((record, at): Scope => {
    const globs = appliesTo(record).map(({ value }) => value);
    const mentions = named[at].flatMap((path) =>
      meanings(path, layout, moves)
        .map((pattern) => area(pattern, isInPassing(path, pattern, layout) ? "passing" : "named"))
    );
    return {
      ...citable(record),
      areas: [
        ...globs.filter((glob) => glob[0] !== "!").map((glob) => area(join(".", glob), "declared")),
        ...new Map(mentions.map((each) => [`${each.source} ${each.pattern}`, each])).values(),
      ],
      exceptions: globs.filter((glob) => glob[0] === "!").map((glob) => glob.slice(1)),
      heir: positions.get(heirs.get(record)!),
    };
  });
  demoteCrowds(scopes);
  return scopes;
}

function demoteCrowds(scopes: Scope[]): void {
  const mentions = scopes.filter(({ heir }) => heir !== undefined).flatMap(({ areas, heir }) =>
    areas.filter(({ source }) => source === "named").map((area) => ({ area, heir }))
  );
  for (const alike of Map.groupBy(mentions, ({ area }) => area.pattern).values()) {
    if (new Set(alike.map(({ heir }) => heir)).size <= CROWD) continue;
    for (const { area } of alike) area.source = "passing";
  }
}

/** The scopes of `records` among the tracked `files`, with named paths followed through moves. */
export async function readScopes(
  records: DecisionRecord[],
  files: string[],
  history: MoveSearch,
): Promise<Scope[]> {
  const layout = new Layout(files);
  const named = records.map(namedPaths);
  const missing = named.flat().filter(({ places }) => !places.some((path) => layout.has(path)))
    .flatMap(({ places }) => places).filter((path) => !path.includes("*"));
  return scopesOf(records, layout, await movedPaths([...new Set(missing)], layout, history), named);
}
