// Scans without a process: in memory, or with a project's real history.

import { disk } from "../../project/disk.ts";
import { noRepository, openRepository } from "../../project/git/repository.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { toArtifact } from "../../scanner/artifact.ts";
import { Scanner } from "../../scanner/scanner.ts";
import { DEFAULTS } from "../../state/config.ts";
import { Project } from "./project.ts";

export const DEAD = "# Page\n\n[gone](gone.md)\n";

export async function scan(source, { config = {}, scope = [], fs = undefined } = {}) {
  const isReal = source instanceof Project;
  return toArtifact(
    await new Scanner({
      fs: fs ?? (isReal ? disk(source.root) : memoryFileSystem(Object.entries(source))),
      repository: isReal
        ? await openRepository({ root: source.root, inGit: true }, 1000)
        : noRepository(),
      config: { ...DEFAULTS, ...config },
      scope,
      today: "2026-06-15",
    }).scan(),
  );
}

export function signals(artifact, name) {
  return Object.entries(artifact.signals).flatMap(([path, all]) =>
    all.filter(({ signal }) => signal === name).map(({ signal: _, ...fact }) => ({ path, ...fact }))
  );
}

/** The targets of the broken references. */
export async function broken(source, options) {
  return signals(await scan(source, options), "broken_reference").map(({ target }) => target);
}
