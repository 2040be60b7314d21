// Builds dist/cc-os/: the plugin with a compiled binary in place of its sources.
// Usage: deno task compile [--compiler DENO] [--out DIR] [flags for deno compile, such as --target T]

import { disk, realPath } from "../project/disk.ts";
import { dirname, join } from "../project/path.ts";
import { walk } from "../project/walk.ts";

const SOURCE = realPath(`${import.meta.dirname}/..`)!;
const SHIPPED =
  /^(\.claude-plugin|plugins|bin|docs)(\/|$)|^(hooks(\/hooks\.json)?|(README|CONTEXT)\.md|LICENSE|\.gitattributes)$/;

const passedOn = [...Deno.args];

function takeOption(name: string): string | undefined {
  const at = passedOn.indexOf(name);
  return at < 0 ? undefined : passedOn.splice(at, 2)[1];
}

function fail(message: string): never {
  Deno.stderr.writeSync(new TextEncoder().encode(`compile: ${message}\n`));
  Deno.exit(2);
}

function versionOf(compiler: string): string {
  try {
    return new TextDecoder().decode(
      new Deno.Command(compiler, { args: ["--version"] }).outputSync().stdout,
    );
  } catch {
    fail(`cannot run ${compiler}; give --compiler the path of a Deno`);
  }
}

const compiler = takeOption("--compiler") ?? Deno.env.get("CC_OS_COMPILER") ?? Deno.execPath();
const out = `${takeOption("--out") ?? join(SOURCE, "dist")}/cc-os`;
// Deno 1.41 can be its own runtime, so it compiles for this platform without a download.
const isOld = versionOf(compiler).startsWith("deno 1.");
const isOwnRuntime = isOld && !passedOn.some((flag) => flag.startsWith("--target"));

// The compiler cannot see the modules that are imported by a computed name, or run as a Worker.
const includes = ["adr", "checks", "cli", "hooks", "project", "scanner"].flatMap((folder) =>
  walk(disk(SOURCE), folder).files
)
  .filter((file) => file.endsWith(".ts")).flatMap((file) => ["--include", `${SOURCE}/${file}`]);

const staged = `${out}.new`;
const remove = (path: string): void => {
  if (realPath(path)) Deno.removeSync(path, { recursive: true });
};
remove(staged);
Deno.mkdirSync(`${staged}/libexec`, { recursive: true });
const { success } = await new Deno.Command(compiler, {
  // deno-fmt-ignore
  args: [
    "compile", "--no-check", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt",
    "--allow-read", "--allow-write=.,.cc-os", "--allow-run=git", ...(isOld ? ["--unstable-fs"] : []),
    ...includes, "--output", `${staged}/libexec/cc-os`,
    ...passedOn, `${SOURCE}/cli/binary.ts`,
  ],
  env: isOwnRuntime ? { DENORT_BIN: realPath(compiler) ?? compiler } : {},
}).spawn().status;
if (!success) {
  remove(staged);
  fail(
    "deno compile failed. It downloads a runtime; without a network, give --compiler the path of Deno 1.41.0",
  );
}
for (const file of walk(disk(SOURCE), "", (path) => SHIPPED.test(path)).files) {
  Deno.mkdirSync(dirname(`${staged}/${file}`), { recursive: true });
  Deno.copyFileSync(`${SOURCE}/${file}`, `${staged}/${file}`);
}
remove(out);
Deno.renameSync(staged, out);
