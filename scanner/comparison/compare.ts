// The one comparison behind `--since`, `--staged` and the agent's hook.

import type { Day } from "../../project/dates.ts";
import type { FileSystem } from "../../project/file_system.ts";
import type { Git } from "../../project/git/git.ts";
import { openRepository } from "../../project/git/repository.ts";
import type { Launch } from "../../project/launch.ts";
import type { Config } from "../../state/config.ts";
import { Scanner, type ScanResult, type SignalFinding } from "../scanner.ts";
import { withSignals } from "../signals/selection.ts";
import { unmatched } from "./matching.ts";
import type { Snapshot } from "./snapshot.ts";
import { SnapshotFiles } from "./snapshot_files.ts";

/** The project whose snapshots are compared. `fs` is its work tree. */
export interface Project {
  launch: Launch;
  fs: FileSystem;
  git: Git;
  config: Config;
  scope: string[];
  today: Day;
}

function scan(files: SnapshotFiles, project: Project, scope: string[]): Promise<ScanResult> {
  const { launch, config, today } = project;
  return files.settle(async () => {
    const repository = await openRepository(launch, config["scan.history_commits"]);
    return new Scanner({
      fs: files.fs,
      config: withSignals(["fault", "warning"], config),
      repository,
      scope,
      today,
    }).scan();
  });
}

async function newAgainst(
  now: SnapshotFiles,
  before: SnapshotFiles,
  project: Project,
): Promise<ScanResult> {
  const result = await scan(now, project, project.scope);
  if (result.findings.length === 0) return result;
  const old = await scan(before, project, []);
  const cameOrWent = (path: string): boolean => !now.fs.stat(path) || !before.fs.stat(path);
  return { ...result, findings: unmatched(result.findings, old.findings, cameOrWent) };
}

/** The faults and warnings that `current` has, and none of the `baselines` had. */
export async function newFindings(
  current: Snapshot,
  baselines: Snapshot[],
  project: Project,
): Promise<ScanResult> {
  const [now, first, ...others] = [current, ...baselines]
    .map((snapshot) => new SnapshotFiles(snapshot, project.fs, project.git));
  const identity = (finding: SignalFinding): string =>
    JSON.stringify([finding.document.path, finding.fact]);
  const result = await newAgainst(now, first, project);
  for (const other of others) {
    if (result.findings.length === 0) break;
    const alsoNew = new Set((await newAgainst(now, other, project)).findings.map(identity));
    result.findings = result.findings.filter((finding) => alsoNew.has(identity(finding)));
  }
  return result;
}
