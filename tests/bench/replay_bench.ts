// deno-lint-ignore-file no-console
// Replays a repository's latest commits as if an agent had made each, and prints what it would be
// told. Then it takes back each commit's edits to documents, to see how many of the lines that the
// maintainers changed would have been flagged. COMMITS sets how many are replayed.

import { CC_OS, output, scratch } from "./workspace.ts";

const COMMITS = Deno.env.get("COMMITS") ?? "200";
const DOCUMENTS = ["*.md", "*.mdx", "*.mdc", "*.markdown"];

const lines = (text) => text.split("\n").filter(Boolean);

function findings(clone) {
  const report = output(clone, [...CC_OS, "check", "--since", "HEAD", "--format", "json"]);
  return Object.entries(JSON.parse(report).signals)
    .flatMap(([path, facts]) => facts.map((fact) => ({ path, ...fact })));
}

/**
 * The lines of documents that the commit changed, and that followed the code: they named, in a link
 * or in inline code, something that the commit took out of both the document and the code.
 */
function linesThatFollowedCode(git, commit) {
  const diff = (...paths) => git("diff", "-U0", "--no-renames", `${commit}^`, commit, ...paths);
  const code = diff("--", ...DOCUMENTS.map((glob) => `:!${glob}`));
  const wordsOf = (text) => text.match(/[\w-]{4,}/g) ?? [];
  const wordsOn = (text, sign) =>
    new Set(lines(text).filter((line) => line[0] === sign).flatMap(wordsOf));
  const [taken, given] = [wordsOn(code, "-"), wordsOn(code, "+")];
  return diff("--diff-filter=M", "--", ...DOCUMENTS).split(/^diff /m).slice(1).flatMap((patch) => {
    const [path, kept] = [/^\+\+\+ b\/(.*)/m.exec(patch)?.[1], wordsOn(patch, "+")];
    const isGone = (word) => taken.has(word) && !given.has(word) && !kept.has(word);
    return patch.split(/^@@ -/m).slice(1).flatMap((hunk) =>
      hunk.split("\n").filter((line) => line[0] === "-").flatMap((line, at) =>
        wordsOf(line.match(/`[^`]+`|\]\([^):]+\)/g)?.join(" ") ?? "").some(isGone)
          ? [`${path}:${parseInt(hunk) + at}`]
          : []
      )
    );
  });
}

function replay(repository) {
  const name = repository.split("/").at(-1);
  const clone = `${scratch}/replay-${name}`;
  output(scratch, ["git", "clone", "-q", "--shared", repository, clone]);
  const git = (...args) => output(clone, ["git", ...args]);
  git("remote", "remove", "origin");
  const commits = lines(git("rev-list", "--min-parents=1", "--no-merges", `-${COMMITS}`, "HEAD"));
  const totals = { replayed: 0, spoke: 0, spokeEarlier: 0, followed: 0, flagged: 0 };
  for (const commit of commits) {
    git("checkout", "-qf", "--detach", commit);
    // In a clone that lacks some files, their absence would pass for the commit's doing.
    if (git("ls-files", "--deleted") !== "") continue;
    totals.replayed++;
    git("reset", "-q", "--soft", `${commit}^`);
    const left = findings(clone);
    for (const { path, line, message } of left) {
      console.log(`  ${name} ${commit.slice(0, 10)} ${path}:${line}: ${message}`);
    }
    const edited = lines(git("diff", "--name-only", "--diff-filter=M", "HEAD", "--", ...DOCUMENTS));
    if (edited.length > 0) git("checkout", "-q", "HEAD", "--", ...edited);
    const earlier = edited.length > 0 ? findings(clone) : left;
    const places = new Set(earlier.map(({ path, line }) => `${path}:${line}`));
    const followed = edited.length > 0 ? linesThatFollowedCode(git, commit) : [];
    totals.spoke += +(left.length > 0);
    totals.spokeEarlier += +(earlier.length > 0);
    totals.followed += followed.length;
    totals.flagged += followed.filter((place) => places.has(place)).length;
  }
  console.log(
    `${name}: speaks on ${totals.spoke} of ${totals.replayed} commits, and on ${totals.spokeEarlier} ` +
      `before their documents are edited; flags ${totals.flagged} of ${totals.followed} lines ` +
      "that followed the code",
  );
}

export function run(repositories) {
  repositories.forEach(replay);
}
