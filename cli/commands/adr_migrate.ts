import { findSource, type Migration, planMigration } from "../../adr/migrate.ts";
import { locate } from "../../project/file_system.ts";
import { openRepository } from "../../project/git/repository.ts";
import { count } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { DEFAULT_ADR_FOLDER } from "../../state/config.ts";
import type { Run } from "../commands.ts";
import { printLines, tell } from "../output.ts";
import { assertNoneUnseen, tellNotices } from "../records.ts";

function describe({ plan }: Migration): string[] {
  const removed = new Set(plan.filter(({ action }) => action === "remove").map(({ path }) => path));
  return plan.flatMap((change) => {
    if (change.action === "remove") return [];
    if (change.action === "move") return `move    ${change.from} → ${change.path}`;
    if (removed.has(change.modeOf ?? "")) {
      return `move    ${change.modeOf} → ${change.path} (and edit)`;
    }
    return `${change.before ? "edit   " : "create "} ${change.path}`;
  });
}

export const run: Run = async (args, session) => {
  const { fs, launch } = session;
  const [argument] = args.positionals;
  const build = async (): Promise<Migration> => {
    const repository = await openRepository(launch);
    if (argument === undefined) await assertNoneUnseen(session);
    const named = argument === undefined
      ? findSource(fs, session.config())
      : session.pathOf(argument);
    await session.assertVisible([named, DEFAULT_ADR_FOLDER]);
    const found = locate(fs, named);
    // A source that git still tracks and the disk has lost is one that this command has moved.
    const isMoved = !found && repository.tracks(named) && locate(fs, DEFAULT_ADR_FOLDER);
    if (!found && !isMoved) {
      throw new UserError(`${argument} does not exist; name a folder of records or a log`);
    }
    if (found?.kind === "outside") {
      throw new UserError(`${named} leads outside the project; copy the records in first`);
    }
    return planMigration(fs, repository, session.config(), found?.path ?? DEFAULT_ADR_FOLDER);
  };
  const applies = args.has("--apply");
  const migration = await (applies ? session.change(build) : session.preview(build));
  if (!migration) return;
  tellNotices(migration);
  if (migration.shared.length > 0) {
    tell(
      `cc-os: several records have the number ${
        migration.shared.join(", ")
      }; adr.shared_numbers allows that`,
    );
  }
  const records = count(migration.records, "record");
  const outcome = migration.plan.length === 0
    ? `Nothing to do: ${DEFAULT_ADR_FOLDER}/ has its ${records} and its index.`
    : applies
    ? `${records} migrated to ${DEFAULT_ADR_FOLDER}/. Code is left as it was; after git add, cc-os clean mends paths in inline code.`
    : `${records} would be migrated to ${DEFAULT_ADR_FOLDER}/. Nothing was changed; add --apply to do it.`;
  printLines([...describe(migration), outcome]);
};
