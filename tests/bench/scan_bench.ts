import { medians, report } from "./measure.ts";
import { CC_OS, output, project, scratch, SMALL } from "./workspace.ts";

export function run(repositories) {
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
