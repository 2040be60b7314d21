import { openRepository } from "../project/git/repository.ts";
import { UserError } from "../project/user_error.ts";
import { REFERENCE_KINDS } from "../scanner/references/suspect.ts";
import { Scanner, type ScanOptions, type ScanResult } from "../scanner/scanner.ts";
import { SIGNALS } from "../scanner/signals/all.ts";
import type { Arguments } from "./arguments.ts";
import { tell, withProgress } from "./output.ts";
import type { Session } from "./session.ts";

/** The scan that a command's `PATH…` and `--no-history` ask for. */
export async function scanOptions(
  args: Arguments,
  session: Session,
  paths = args.positionals,
): Promise<ScanOptions> {
  const { fs, launch, today } = session;
  const scope = paths.map((argument) => {
    const path = session.pathOf(argument);
    if (fs.stat(path) || path.includes("*")) return path;
    throw new UserError(
      `${argument} does not exist; name a file or folder, from the current directory`,
    );
  });
  const config = session.config();
  const known: string[] = [...SIGNALS.map(({ name }) => name), ...REFERENCE_KINDS];
  if (config["scan.disabled_signals"].some((name) => !known.includes(name))) {
    tell(
      `cc-os: scan.disabled_signals has an unknown name; the known ones are ${known.join(", ")}`,
    );
  }
  const repository = await openRepository(
    launch,
    args.has("--no-history") ? 0 : config["scan.history_commits"],
  );
  return { fs, config, repository, today, scope: scope.includes("") ? [] : scope };
}

/** Scans, with progress on a terminal. */
export function scan(options: ScanOptions): Promise<ScanResult> {
  return withProgress((show) =>
    new Scanner({
      ...options,
      onProgress: (done, total) => show(`Reading document ${done + 1} of ${total}…`),
    }).scan()
  );
}
