// deno-lint-ignore-file no-console
// Usage: deno task bench [hook|scan|growth|hostile…] [REPOSITORY…]
// `scan` compares with lychee when it is on PATH.

import { generate, generateHostile } from "./generate.ts";
import { medians, report } from "./measure.ts";

const CC_OS = ["sh", `${import.meta.dirname}/../../bin/cc-os`];
const SMALL = { documents: 1000, files: 10_000, records: 100 };
const scratch = Deno.makeTempDirSync({ prefix: "cc-os-bench-" });
const projects = new Map();

function project(size) {
  const name = Object.values(size).join("-");
  if (!projects.has(name)) projects.set(name, generate(`${scratch}/${name}`, size));
  return projects.get(name);
}

function output(cwd, [program, ...args]) {
  return new TextDecoder().decode(
    new Deno.Command(program, { args, cwd, env: { CC_OS_DENO: Deno.execPath() } }).outputSync()
      .stdout,
  );
}

function hook() {
  Deno.writeTextFileSync(`${scratch}/empty.ts`, "");
  const flags = ["--quiet", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt"];
  const empty = [scratch, [Deno.execPath(), "run", ...flags, "empty.ts"]];
  const [small, large] = [{ documents: 10, files: 10 }, SMALL].map((
    size,
  ) => [project({ ...size, records: 60 }), [...CC_OS, "hook"]]);
  if (!/^\{"hookSpecificOutput".*os-adr:find/.test(output(...small))) {
    throw new Error("the hook did not give just its note");
  }
  const [emptyMs, smallMs, largeMs] = medians(101, empty, small, large);
  report("hook, 60 records, 20 other files", smallMs, "an empty script", emptyMs, small);
  report("hook, 60 records, 11,000 other files", largeMs, "an empty script", emptyMs, large);
}

function scan(repositories) {
  const hasLychee = output(scratch, ["sh", "-c", "command -v lychee"]) !== "";
  for (const root of repositories.length > 0 ? repositories : [project(SMALL)]) {
    const name = root.split("/").at(-1);
    const [quick, whole] = [["--no-history"], []].map((
      flags,
    ) => [root, [...CC_OS, "scan", ...flags]]);
    const log = [root, ["git", "log", "--name-only", "--no-renames"]];
    Deno.writeTextFileSync(`${scratch}/files`, JSON.parse(output(...quick)).shortlist.join("\n"));
    const lychee = [root, [
      "lychee",
      "--offline",
      "--include-fragments",
      "--no-progress",
      "--root-dir",
      root,
      "--files-from",
      `${scratch}/files`,
    ]];
    const [quickMs, wholeMs, logMs, lycheeMs] = medians(
      15,
      quick,
      whole,
      log,
      ...(hasLychee ? [lychee] : []),
    );
    report(
      `${name}: scan --no-history`,
      quickMs,
      hasLychee ? "lychee" : "git log",
      lycheeMs ?? logMs,
      quick,
    );
    report(
      `${name}: scan`,
      wholeMs,
      hasLychee ? "lychee + git log" : "git log",
      logMs + (lycheeMs ?? 0),
      whole,
    );
  }
}

function growth() {
  const roots = [SMALL, { documents: 10_000, files: 100_000, records: 1000 }].map(project);
  for (const args of [["scan"], ["adr", "find", "how do we store large attachments"]]) {
    const [small, large] = roots.map((root) => [root, [...CC_OS, ...args]]);
    const [smallMs, largeMs] = medians(5, small, large);
    report(
      `${args.slice(0, 2).join(" ")}, ten times the input`,
      largeMs,
      "the smaller",
      smallMs,
      large,
    );
  }
}

function hostile() {
  const pieces = {
    "[": () => "[",
    "[a](": () => "[a](",
    ">": () => ">",
    "<!--": () => "a <!--",
    "backtick runs": (n) => `${"`".repeat(1 + n % 40)}a`,
    "equal headings": () => "# a\n",
  };
  for (const [at, [name, piece]] of Object.entries(pieces).entries()) {
    const [small, large] = [10_000, 100_000].map((
      count,
    ) => [generateHostile(`${scratch}/hostile-${at}-${count}`, piece, count), [...CC_OS, "scan"]]);
    const [smallMs, largeMs] = medians(3, small, large);
    report(`100,000 × ${name}`, largeMs, "10,000", smallMs, large);
  }
}

const benchmarks = { hook, scan, growth, hostile };
const named = Deno.args.filter((arg) => Object.hasOwn(benchmarks, arg));
try {
  const from = Deno.env.get("INIT_CWD") ?? ".";
  const repositories = Deno.args.filter((arg) => !named.includes(arg)).map((path) =>
    Deno.realPathSync(path.startsWith("/") ? path : `${from}/${path}`)
  );
  console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores`);
  for (
    const name of named.length > 0
      ? named
      : repositories.length > 0
      ? ["scan"]
      : Object.keys(benchmarks)
  ) benchmarks[name](repositories);
} finally {
  Deno.removeSync(scratch, { recursive: true });
}
