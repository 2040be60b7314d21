/** The task runners' programs. A scan loads the runners themselves only once it meets one of these. */
export const PROGRAMS = [
  "npm",
  "pnpm",
  "yarn",
  "bun",
  "deno",
  "make",
  "just",
  "task",
  "mise",
] as const;
