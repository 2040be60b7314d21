import { encode } from "../encoding.ts";
import { lazy, memo } from "../memo.ts";
import { dirname } from "../path.ts";
import { messageOf } from "../user_error.ts";
import { within } from "../waiting.ts";
import { IS_LAUNCHED, overridesFor } from "./environment.ts";

/** What git printed. A run that failed may still have printed a part. */
export interface GitResult {
  ok: boolean;
  stdout: Uint8Array;
  /** The first line of git's complaint, or why it could not be run. */
  error: string;
  /** Whether git was stopped at its deadline. `error` then says so, with the remedy. */
  timedOut?: boolean;
}

/** Runs git in the project. It never throws. */
export type Git = (args: string[], input?: string) => Promise<GitResult>;

/** What a caller of `gitAt` may choose. */
export interface GitOptions {
  /** How long each call may take. */
  deadlineMs?: number;
  /** The absolute path of the index to read, such as the one that a commit hook was given. */
  indexFile?: string;
}

const DEADLINE_MS = 20_000;

/** How long a killed git's output is awaited. A wrapper script's child may hold the pipes for ever. */
const LAST_OUTPUT_MS = 50;

/** git runs outside Deno's sandbox: these keep it off the network, and from running other programs. */
const OPTIONS = ["-c", "core.fsmonitor=false", "-c", "log.showSignature=false"];
const ENVIRONMENT = {
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_FLUSH: "0",
  // Its messages are quoted in English sentences, and one is recognised below.
  LANGUAGE: "en",
};

/** The git of a folder that is no git project. */
export const NO_GIT: Git = () => Promise.resolve(failed("this is not a git project"));

function failed(error: string): GitResult {
  return { ok: false, stdout: new Uint8Array(), error };
}

/** The roots at which git has missed the default deadline, each with the failure that later calls get. */
const stalls = new Map<string, GitResult>();

/** Why git is no longer asked at `root`, if it has missed the default deadline there. */
export function stallAt(root: string): string | undefined {
  return stalls.get(root)?.error;
}

/**
 * The git of the repository at `root`, and of no other. Once a call has missed its deadline, later
 * calls fail at once, so that a git that hangs costs one deadline and not one for each question.
 */
export function gitAt(root: string, options: GitOptions = {}): Git {
  const { deadlineMs = DEADLINE_MS, indexFile } = options;
  const env: Record<string, string> = { ...ENVIRONMENT, GIT_CEILING_DIRECTORIES: dirname(root) };
  let refusal: GitResult | undefined;
  const git: Git = async (args, input) => {
    refusal ??= stalls.get(root);
    if (refusal) return refusal;
    const given = indexFile ? { ...env, GIT_INDEX_FILE: indexFile } : { ...env };
    try {
      const result = await run(root, [...OPTIONS, ...args], given, deadlineMs, input);
      if (result.timedOut) {
        refusal = { ...result, stdout: new Uint8Array() };
        if (deadlineMs === DEADLINE_MS) stalls.set(root, refusal);
      }
      return result;
    } catch (error) {
      // Deno refuses to hand loader variables to a program that it runs by name, and lists them.
      const refused = messageOf(error).match(/\b(DY)?LD_\w+/gi)?.filter((name) => !(name in given));
      if (!refused?.length) return failed("git cannot be run; install it and put it on PATH");
      for (const name of refused) env[name] = "";
      return git(args, input);
    }
  };
  if (IS_LAUNCHED) return git;
  // git checks who owns a repository only while it has to find it, so it is asked before it is told.
  const ready = lazy(async () => {
    const found = await git(["rev-parse", "--git-dir"]);
    if (found.error.includes("dubious ownership")) refusal = found;
    Object.assign(env, overridesFor(root));
  });
  return (args, input) => ready().then(() => git(args, input));
}

async function run(
  cwd: string,
  args: string[],
  env: Record<string, string>,
  deadlineMs: number,
  input?: string,
): Promise<GitResult> {
  const stdin = input === undefined ? "null" : "piped";
  const child = new Deno.Command("git", { args, cwd, env, stdin, stdout: "piped", stderr: "piped" })
    .spawn();
  if (input !== undefined) {
    const writer = child.stdin.getWriter();
    // A git that stops reading says why through its exit code.
    writer.write(encode(input)).then(() => writer.close()).catch(() => {});
  }
  const pending = child.output();
  let output = await within(deadlineMs, pending);
  if (!output) {
    try {
      child.kill("SIGKILL");
    } catch { /* It has just ended. */ }
    output = await within(LAST_OUTPUT_MS, pending);
    if (!output?.success) {
      const error = `git gave no answer within ${
        deadlineMs / 1000
      } s; see whether git status hangs too`;
      return { ok: false, stdout: output?.stdout ?? new Uint8Array(), error, timedOut: true };
    }
  }
  const error = new TextDecoder().decode(output.stderr).trim().split("\n")[0];
  return { ok: output.success, stdout: output.stdout, error };
}

/** A git that is asked each question once. The scans of several snapshots share many. */
export function askingOnce(git: Git): Git {
  const answer = memo((question: string) => git(...JSON.parse(question) as Parameters<Git>));
  return (args, input) => answer(JSON.stringify(input === undefined ? [args] : [args, input]));
}

/** The fields of output that was asked for with `-z`. One that was cut short is dropped. */
export function fieldsOf({ stdout }: GitResult): string[] {
  return new TextDecoder().decode(stdout).split("\0").slice(0, -1);
}

/** The lines of ordinary output. */
export function linesOf({ stdout }: GitResult): string[] {
  return new TextDecoder().decode(stdout).split("\n").slice(0, -1);
}
