// Temporary projects, and cc-os run in them as a user runs it.

import { disk } from "../../project/disk.ts";
import { dirname } from "../../project/path.ts";
import { walk } from "../../project/walk.ts";
import { ok, same } from "./assert.ts";

export const SOURCE = Deno.realPathSync(`${import.meta.dirname}/../..`);
/** The plugin under test: the sources, or the compiled folder that CC_OS_PLUGIN names. */
export const PLUGIN = Deno.env.get("CC_OS_PLUGIN") ?? SOURCE;
export const IS_COMPILED = PLUGIN !== SOURCE;
export const STATE = ".cc-os/dochygiene/state.json";
export const ADRS = { "docs/adr/README.md": "# Decisions\n" };

const scratch = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "cc-os test " }));
globalThis.addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

export const ENV = {
  PATH: IS_COMPILED ? "/usr/bin:/bin" : Deno.env.get("PATH"),
  HOME: `${scratch}/home`,
  DENO_DIR: Deno.env.get("DENO_DIR") ?? `${Deno.env.get("HOME")}/.cache/deno`,
  CC_OS_DENO: IS_COMPILED ? "" : Deno.execPath(),
  TZ: "UTC",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "t",
  GIT_AUTHOR_EMAIL: "t@example.com",
  GIT_COMMITTER_NAME: "t",
  GIT_COMMITTER_EMAIL: "t@example.com",
};

export function daysAgo(days) {
  return new Date(Date.now() - days * 86_400_000).toISOString();
}

export function checkedDocs(days = 1) {
  return { [STATE]: JSON.stringify({ version: 1, last_check: daysAgo(days) }) };
}

export function filesIn(root, top = "") {
  return Object.fromEntries(
    walk(disk(root), top, (_, kind) => kind === "file" || kind === "folder").files
      .map((path) => [path, Deno.readFileSync(`${root}/${path}`)]),
  );
}

export function replyOf(stdout) {
  ok(new TextEncoder().encode(stdout).length < 2048, "the reply is under 2 KB");
  const { systemMessage = "", hookSpecificOutput } = JSON.parse(stdout || "{}");
  return { banner: systemMessage, note: hookSpecificOutput?.additionalContext ?? "" };
}

export class Project {
  root = Deno.makeTempDirSync({ dir: scratch });
  plugin = PLUGIN;

  constructor(files = {}, { git = true } = {}) {
    this.write(files);
    if (git) this.git("init", "-q", "-b", "main");
  }

  write(files) {
    for (const [path, content] of Object.entries(files)) {
      Deno.mkdirSync(dirname(`${this.root}/${path}`), { recursive: true });
      if (typeof content.link === "string") Deno.symlinkSync(content.link, `${this.root}/${path}`);
      else {Deno.writeFileSync(
          `${this.root}/${path}`,
          typeof content === "string" ? new TextEncoder().encode(content) : content,
        );}
    }
    return this;
  }

  bytes = (path) => Deno.readFileSync(`${this.root}/${path}`);
  read = (path) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes(path));
  has = (path) => disk(this.root).stat(path) !== undefined;
  files = () => filesIn(this.root);

  /** The files that differ from an earlier `files()`. */
  changedSince(before) {
    const now = this.files();
    return [...new Set([...Object.keys(before), ...Object.keys(now)])].filter((path) =>
      String(before[path]) !== String(now[path])
    ).sort();
  }

  command([program, ...args], { cwd = "", env = {}, ...options } = {}) {
    return new Deno.Command(program, {
      args,
      cwd: `${this.root}/${cwd}`,
      clearEnv: true,
      env: { ...ENV, ...env },
      stdout: "piped",
      stderr: "piped",
      ...options,
    });
  }

  git(...args) {
    const { success, stdout, stderr } = this.command(["git", ...args]).outputSync();
    ok(success, `git ${args.join(" ")}: ${new TextDecoder().decode(stderr)}`);
    return new TextDecoder().decode(stdout);
  }

  commit(files = {}) {
    this.write(files).git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", "change");
    return this;
  }

  move(from, to) {
    Deno.mkdirSync(dirname(`${this.root}/${to}`), { recursive: true });
    this.git("mv", from, to);
    return this;
  }

  /** Runs any program, and asserts its exit code unless `code` is null. */
  async exec(command, { code = 0, stdin = "", ...options } = {}) {
    const child = this.command(command, { ...options, stdin: "piped" }).spawn();
    const writer = child.stdin.getWriter();
    writer.write(typeof stdin === "string" ? new TextEncoder().encode(stdin) : stdin).then(() =>
      writer.close()
    ).catch(() => {});
    const result = await child.output();
    const [stdout, stderr] = [result.stdout, result.stderr].map((bytes) =>
      new TextDecoder().decode(bytes)
    );
    if (code !== null) {
      same(result.code, code, `${command.join(" ")} exited ${result.code}: ${stdout}${stderr}`);
    }
    return { stdout, stderr, code: result.code, bytes: result.stdout };
  }

  /** Runs cc-os. `args` is a list, or text to split at its spaces. */
  run(args, options) {
    return this.exec([
      "/bin/sh",
      `${this.plugin}/bin/cc-os`,
      ...(Array.isArray(args) ? args : args.split(" ")),
    ], options);
  }

  async json(args, options) {
    return JSON.parse((await this.run(args, options)).stdout);
  }

  /** Runs the command that hooks.json registers for an event's source. */
  async hook({ source = "startup", env = {}, ...options } = {}) {
    const { hooks } = JSON.parse(Deno.readTextFileSync(`${this.plugin}/hooks/hooks.json`));
    const { command } =
      hooks.SessionStart.find(({ matcher }) => matcher.split("|").includes(source)).hooks[0];
    return replyOf(
      (await this.exec(["/bin/sh", "-c", command], {
        ...options,
        env: { CLAUDE_PLUGIN_ROOT: this.plugin, ...env },
      })).stdout,
    );
  }

  /** Makes this project use a copy of the plugin in which some source files are replaced. */
  withSources(replaced) {
    const folders = "adr bin checks cli hooks markdown project scanner state tools .claude-plugin"
      .split(" ");
    const files = Object.assign({}, ...folders.map((folder) => filesIn(SOURCE, folder)), replaced);
    const copy = new Project(files, { git: false });
    this.plugin = IS_COMPILED ? `${copy.root}/dist/cc-os` : copy.root;
    if (IS_COMPILED) {
      const compile = [
        Deno.execPath(),
        "run",
        "-A",
        "tools/compile.ts",
        "--compiler",
        Deno.env.get("CC_OS_COMPILER"),
      ];
      ok(copy.command(compile).outputSync().success, "the copy compiles");
    }
    return this;
  }
}
