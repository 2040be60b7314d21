// cc-os run inside the test's own process, where it can be cut off at a chosen step.

import { run } from "../../cli/run.ts";

/** Runs `work` while some of `target`'s functions are replaced. */
export async function replacing(target, replacements, work) {
  const originals = Object.keys(replacements).map((name) => [name, target[name]]);
  Object.assign(target, replacements);
  try {
    return await work();
  } finally {
    Object.assign(target, Object.fromEntries(originals));
  }
}

/** Runs a command, and gives its exit code and all that it printed. */
export async function runHere(project, command) {
  const result = { code: undefined, output: "" };
  const writeSync = (bytes) => {
    result.output += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  const args = [`--cwd=${project.root}`, ...Array.isArray(command) ? command : command.split(" ")];
  await replacing(
    Deno,
    { exit: (code) => result.code = code },
    () =>
      replacing(
        Deno.stdout,
        { writeSync },
        () => replacing(Deno.stderr, { writeSync }, () => run(args)),
      ),
  );
  return result;
}

/**
 * Runs a command until its nth rename or removal. From then on it can change nothing, which leaves
 * the disk as a kill would. The result is false if the command ended before that.
 */
export async function crash(project, command, nth) {
  let calls = 0;
  const guarded = (name, counts) => {
    const original = Deno[name];
    return [name, (...args) => {
      if ((calls += counts) >= nth) throw new Error("killed");
      return original(...args);
    }];
  };
  const functions = [guarded("renameSync", 1), guarded("removeSync", 1), guarded("mkdirSync", 0)];
  await replacing(Deno, Object.fromEntries(functions), () => runHere(project, command));
  return calls >= nth;
}

/** The project's own files, each as one character for each byte. */
export function ownFiles(project) {
  return Object.fromEntries(
    Object.entries(project.files())
      .filter(([path]) => !path.startsWith(".cc-os/") || path === ".cc-os/config")
      .map(([path, bytes]) => [path, String.fromCharCode(...bytes)]),
  );
}
