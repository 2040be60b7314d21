import { planStatus } from "../../adr/change.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersOf, statusFor } from "../records.ts";

export const run: Run = async ({ positionals: [id, name] }, session) => {
  const [status, folders] = [statusFor(name), foldersOf(session)];
  const done = await session.change(() => planStatus(session.fs, folders, id, status));
  if (done) printLines([`${done.file} is ${done.plan.length > 0 ? "now" : "already"} ${status}.`]);
};
