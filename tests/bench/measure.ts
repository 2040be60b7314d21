// deno-lint-ignore-file no-console

/** GNU time reports a child's peak memory, which Deno cannot. */
const TIME = "/usr/bin/time";

function spawn([program, ...args], cwd, stderr = "null") {
  const env = { CC_OS_DENO: Deno.execPath(), DENO_NO_UPDATE_CHECK: "1" };
  return new Deno.Command(program, { args, cwd, env, stdout: "null", stderr }).outputSync();
}

/** The median milliseconds of each `[cwd, command]`. They run in turn, so that noise hits all alike. */
export function medians(rounds, ...contenders) {
  const times = contenders.map(() => []);
  for (let round = -1; round < rounds; round++) {
    contenders.forEach(([cwd, command], at) => {
      const start = performance.now();
      const { code } = spawn(command, cwd);
      // lychee exits 2 when it finds a fault; for cc-os that means that it did not do the work.
      if (code !== 0 && !command.join(" ").includes("lychee")) {
        throw new Error(`${command.join(" ")} exited ${code}`);
      }
      if (round >= 0) times[at].push(performance.now() - start);
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

/** A command's peak resident memory, as text. */
export function peakMemory([cwd, command]) {
  try {
    const report = new TextDecoder().decode(
      spawn([TIME, "-f", "%M", ...command], cwd, "piped").stderr,
    );
    return `${Math.round(Number(report.trim().split("\n").at(-1)) / 1024)} MB`;
  } catch {
    return `unknown memory (no ${TIME})`;
  }
}

/** Prints one comparison. */
export function report(work, ms, baseline, baselineMs, contender) {
  const ratio = (ms / baselineMs).toFixed(2);
  console.log(
    `${work}: ${ms.toFixed(0)} ms, ${ratio} × ${baseline} (${baselineMs.toFixed(0)} ms)${
      contender ? `, ${peakMemory(contender)}` : ""
    }`,
  );
}
