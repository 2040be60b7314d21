// What every benchmark works with: a scratch folder, generated projects and the baselines.

import { generate } from "./generate.ts";

export const CC_OS = ["sh", `${import.meta.dirname}/../../bin/cc-os`];
export const SMALL = { documents: 1000, files: 10_000, records: 100 };

export const scratch = Deno.makeTempDirSync({ prefix: "cc-os-bench-" });
globalThis.addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

const FLAGS = ["--quiet", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt"];
Deno.writeTextFileSync(`${scratch}/empty.ts`, "");
export const EMPTY_SCRIPT = [scratch, [Deno.execPath(), "run", ...FLAGS, "empty.ts"]];

const projects = new Map();

export function project(size) {
  const name = Object.values(size).join("-");
  if (!projects.has(name)) projects.set(name, generate(`${scratch}/${name}`, size));
  return projects.get(name);
}

export function output(cwd, [program, ...args]) {
  return new TextDecoder().decode(
    new Deno.Command(program, { args, cwd, env: { CC_OS_DENO: Deno.execPath() } }).outputSync()
      .stdout,
  );
}

/** lychee's check of the documents that a scan reads, if lychee is on PATH. */
export function lycheeOn(root) {
  if (output(scratch, ["sh", "-c", "command -v lychee"]) === "") return undefined;
  const { shortlist } = JSON.parse(output(root, [...CC_OS, "scan", "--no-history"]));
  const list = Deno.makeTempFileSync({ dir: scratch });
  Deno.writeTextFileSync(list, shortlist.join("\n"));
  const flags = ["--offline", "--include-fragments", "--no-progress"];
  return [root, ["lychee", ...flags, "--root-dir", root, "--files-from", list]];
}
