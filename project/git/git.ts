import { encode } from "../encoding.ts";
import { dirname } from "../path.ts";
import { messageOf } from "../user_error.ts";

/** What git printed. A run that failed may still have printed a part. */
export interface GitResult {
  ok: boolean;
  stdout: Uint8Array;
  error: string;
}

/** Runs git in the project. It never throws. */
export type Git = (args: string[], input?: string) => Promise<GitResult>;

/** git runs outside Deno's sandbox: these keep it off the network, and from running other programs. */
const OPTIONS = [
  "-c",
  "core.fsmonitor=false",
  "-c",
  "log.showSignature=false",
];
const ENVIRONMENT = {
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_FLUSH: "0",
};

/** The git of a folder that is no git project. */
export const NO_GIT: Git = () => Promise.resolve(failed("this is not a git project"));

function failed(error: string): GitResult {
  return { ok: false, stdout: new Uint8Array(), error };
}

/** Waiting in place spares loading Deno's streams, which takes longer than a small command does. */
const QUICK = /^(ls-files|config|for-each-ref|rev-parse)$/;

async function output(
  command: Deno.Command,
  name: string,
  input?: string,
): Promise<Deno.CommandOutput> {
  if (input === undefined) return QUICK.test(name) ? command.outputSync() : await command.output();
  const child = command.spawn();
  const writer = child.stdin.getWriter();
  // A git that stops reading says why through its exit code.
  writer.write(encode(input)).then(() => writer.close()).catch(() => {});
  return await child.output();
}

/** The git of the repository at `root`, and of no repository above it. */
export function gitAt(root: string): Git {
  let env: Record<string, string> = { ...ENVIRONMENT, GIT_CEILING_DIRECTORIES: dirname(root) };
  const git: Git = async (args, input) => {
    const given = env;
    try {
      const stdin = input === undefined ? "null" : "piped";
      const options: Deno.CommandOptions = {
        args: [...OPTIONS, ...args],
        cwd: root,
        env,
        stdin,
        stdout: "piped",
        stderr: "piped",
      };
      const { success, stdout, stderr } = await output(
        new Deno.Command("git", options),
        args[0],
        input,
      );
      return { ok: success, stdout, error: new TextDecoder().decode(stderr).trim().split("\n")[0] };
    } catch (error) {
      // Deno refuses to hand loader variables to a program that it runs by name, and lists them.
      const refused = messageOf(error).match(/\b(DY)?LD_\w+/gi)?.filter((name) =>
        !(name in given)
      ) ?? [];
      if (refused.length === 0) return failed("git cannot be run; install it and put it on PATH");
      env = { ...env, ...Object.fromEntries(refused.map((name) => [name, ""])) };
      return git(args, input);
    }
  };
  return git;
}

/** The fields of output that was asked for with `-z`. One that was cut short is dropped. */
export function fieldsOf({ stdout }: GitResult): string[] {
  return new TextDecoder().decode(stdout).split("\0").slice(0, -1);
}

/** The lines of ordinary output. */
export function linesOf({ stdout }: GitResult): string[] {
  return new TextDecoder().decode(stdout).split("\n").slice(0, -1);
}
