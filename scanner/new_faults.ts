import { isDocument } from "../markdown/document.ts";
import { locate } from "../project/file_system.ts";
import { Moves } from "../project/git/moves.ts";
import { mergeBase, pastTree } from "../project/git/past_tree.ts";
import { basename, dirname, join } from "../project/path.ts";
import { Scanner, type ScanOptions, type SignalFinding } from "./scanner.ts";
import { SIGNALS } from "./signals/all.ts";
import { brokenReference } from "./signals/broken_reference.ts";

/** What a scan for broken references may read besides documents: manifests, configs, ignore files. */
const SETTINGS =
  /^\.|^(package|deno|mint|docs|config|hugo)\.jsonc?$|\.(toml|ya?ml|mk|just|txt)$|config\.|^conf\.py$|makefile|justfile/i;

/** Options under which a scan finds faults and no advice. */
export function faultsOnly(options: ScanOptions): ScanOptions {
  const advice = SIGNALS.filter((signal) => signal !== brokenReference).map(({ name }) => name);
  const disabled = [...options.config["scan.disabled_signals"], ...advice];
  return { ...options, config: { ...options.config, "scan.disabled_signals": disabled } };
}

/** The `faults` that were not there at the merge base with `ref`. Lines may have moved since. */
export async function faultsSince(
  ref: string,
  faults: SignalFinding[],
  options: ScanOptions,
): Promise<SignalFinding[]> {
  const { git } = options.repository;
  const base = await mergeBase(git, ref);
  if (faults.length === 0) return [];
  const fs = await pastTree(git, base, (path) => isDocument(path) || SETTINGS.test(basename(path)));
  const past = await new Scanner({ ...faultsOnly(options), fs, scope: [], onProgress: undefined })
    .scan();
  const added = [...new Set(faults.map(({ document }) => document.path))].filter((path) =>
    !locate(fs, path)
  );
  const origins = await new Moves(await options.repository.history, options.fs).origins(added);
  const keysOf = ({ document: { path }, fact: { kind, target } }: SignalFinding): string[] => {
    const origin = origins.get(path)?.find((each) => locate(fs, each)) ?? path;
    // An anchor is the same fault wherever its page has moved.
    const written = kind === "anchor" ? String(target).replace(/^[^#]*/, "") : String(target);
    // A move that git has not been told of is known by the document's name, or where its link leads.
    const isKept = origin === path && locate(fs, path) && locate(options.fs, path);
    const unstaged = isKept
      ? []
      : [`${basename(path)}\0\0${written}`, join(dirname(path), String(target))];
    return [`${origin}\0${written}`, ...unstaged].map((key) => `${kind}\0${key}`);
  };
  const unmatched = new Set(past.findings);
  const byKey = Map.groupBy(
    past.findings.flatMap((old) => keysOf(old).map((key) => ({ key, old }))),
    ({ key }) => key,
  );
  return faults.filter((fault) =>
    !keysOf(fault).some((key) => {
      for (let match; (match = byKey.get(key)?.pop());) {
        if (unmatched.delete(match.old)) return true;
      }
      return false;
    })
  );
}
