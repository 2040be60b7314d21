// Projects with a past, and what a scan says of them.

import { disk } from "../../../project/disk.ts";
import { openRepository } from "../../../project/git/repository.ts";
import { Scanner } from "../../../scanner/scanner.ts";
import { DEFAULTS } from "../../../state/config.ts";
import { Project } from "../../support/project.ts";

/** Text that is long and distinct enough for git to follow through a move. */
export const body = (name) => `The file ${name.replace("/", " ")}, with words enough.\n`.repeat(5);

/** A link to each destination, one on a line. */
export const links = (...destinations) => destinations.map((each) => `[a](${each})`).join("\n");

/** A text writes a file, null deletes it, and `{from}` moves another there. */
export function change(project, files) {
  for (const [path, content] of Object.entries(files)) {
    if (content === null) project.git("rm", "-rq", "--", path);
    else if (content.from) project.move(content.from, path);
    else project.write({ [path]: content });
  }
  return project;
}

/** A project with one commit for each change. */
export function story(...commits) {
  return commits.reduce((project, files) => {
    change(project, files).commit();
    // git leaves a folder on the disk when it moves its last file.
    if (Object.values(files).some((content) => content?.from)) project.git("clean", "-fdq");
    return project;
  }, new Project());
}

/** Adds empty commits, by default enough that a lazy log must look beyond the latest ones. */
export async function longAfter(project, commits = 26) {
  const commit = "commit refs/heads/main\ncommitter t <t@example.com> now\ndata 0\n";
  const stdin = `${commit}from refs/heads/main^0\n\n${`${commit}\n`.repeat(commits - 1)}`;
  await project.exec(["git", "fast-import", "--quiet", "--date-format=now"], { stdin });
  return project;
}

/** Commits what is changed, and goes on for long enough that its removals are settled. */
export const settled = (project) => longAfter(project.commit(), 10);

/** Scans a project for broken references alone. */
export async function scanOf(project, { view, config, ...options } = {}) {
  const result = await new Scanner({
    fs: disk(project.root),
    repository: await openRepository({ root: project.root, inGit: true }, 1000, view),
    config: { ...DEFAULTS, ...config },
    scope: [],
    today: "2026-06-15",
    ...options,
  }).scan();
  const faults = result.findings.filter(({ signal }) => signal === "broken_reference");
  return {
    ...result,
    faults: faults.map(({ document, fact }) => ({ path: document.path, ...fact })),
  };
}

/** The targets of a project's broken references. */
export async function targetsIn(project, options) {
  return (await scanOf(project, options)).faults.map(({ target }) => target);
}
