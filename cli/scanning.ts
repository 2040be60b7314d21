import { openRepository } from "../project/git/repository.ts";
import type { Launch } from "../project/launch.ts";
import { UserError } from "../project/user_error.ts";
import { REFERENCE_KINDS } from "../scanner/references/suspect.ts";
import type { ScanOptions, ScanResult } from "../scanner/scanner.ts";
import { SIGNALS } from "../scanner/signals/all.ts";
import type { Config } from "../state/config.ts";
import type { Arguments } from "./arguments.ts";
import { tell, withProgress } from "./output.ts";
import type { ReadingSession } from "./reading_session.ts";

type Scanning = typeof import("../scanner/scanner.ts");

/** What a command asks of a scan. */
export type ScanRequest = Omit<ScanOptions, "repository"> & { launch: Launch };

function scopeOf(paths: string[], session: ReadingSession): string[] {
  const scope = paths.map((argument) => {
    const path = session.pathOf(argument);
    if (session.fs.stat(path) || path.includes("*")) return path;
    throw new UserError(
      `${argument} does not exist; name a file or folder, from the current directory`,
    );
  });
  return scope.includes("") ? [] : scope;
}

function configOf(args: Arguments, session: ReadingSession): Config {
  const config = session.config();
  const known: string[] = [...SIGNALS.map(({ name }) => name), ...REFERENCE_KINDS];
  if (config["scan.disabled_signals"].some((name) => !known.includes(name))) {
    tell(
      `cc-os: scan.disabled_signals has an unknown name; the known ones are ${known.join(", ")}`,
    );
  }
  return args.has("--no-history") ? { ...config, "scan.history_commits": 0 } : config;
}

/** The scan that a command's `PATH…` and `--no-history` ask for. */
export function scanRequest(
  args: Arguments,
  session: ReadingSession,
  paths = args.positionals,
): ScanRequest {
  const { launch, fs, today } = session;
  return { launch, fs, today, scope: scopeOf(paths, session), config: configOf(args, session) };
}

/** Scans the work tree, with progress on a terminal. */
export async function scan(request: ScanRequest): Promise<ScanResult> {
  // git is at work while the scanner loads.
  const [repository, { Scanner }] = await Promise.all([
    openRepository(request.launch, request.config["scan.history_commits"]),
    import(import.meta.resolve("../scanner/scanner.ts")) as Promise<Scanning>,
  ]);
  return withProgress((show) =>
    new Scanner({
      ...request,
      repository,
      onProgress: (done, total) => show(`Reading document ${done + 1} of ${total}…`),
    }).scan()
  );
}
