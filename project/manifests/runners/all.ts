import type { Runner } from "../runner.ts";
import { bun } from "./bun.ts";
import { deno } from "./deno.ts";
import { just } from "./just.ts";
import { make } from "./make.ts";
import { mise } from "./mise.ts";
import { npm } from "./npm.ts";
import { pnpm } from "./pnpm.ts";
import { task } from "./task.ts";
import { yarn } from "./yarn.ts";

/** Every task runner, by the name of its program. */
export const RUNNERS: ReadonlyMap<string, Runner> = new Map(
  [npm, pnpm, yarn, bun, deno, make, just, task, mise].map((runner) => [runner.program, runner]),
);
