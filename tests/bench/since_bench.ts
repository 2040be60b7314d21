// `check --since HEAD` after one linked page has moved, beside lychee on the whole project.

import { medians, report } from "./measure.ts";
import { CC_OS, lycheeOn, output, project, scratch, SMALL } from "./workspace.ts";

/** A page in the middle of those that other pages link to by name. */
function linkedPage(root) {
  const links = output(root, ["git", "grep", "-hoE", String.raw`\]\([^):]+\.md`, "--", "*.md"]);
  const names = new Set(links.split("\n").map((link) => link.split(/[(/]/).at(-1)));
  const pages = Map.groupBy(
    output(root, ["git", "ls-files", "*.md"]).split("\n"),
    (path) => path.split("/").at(-1),
  );
  const linked = [...pages].filter(([name, paths]) => names.has(name) && paths.length === 1);
  return linked[linked.length >> 1][1][0];
}

export function run(repositories) {
  for (const original of repositories.length > 0 ? repositories : [project(SMALL)]) {
    const name = original.split("/").at(-1);
    const root = `${scratch}/since-${name}`;
    output(scratch, ["cp", "-a", original, root]);
    const page = linkedPage(root);
    output(root, ["git", "mv", page, page.replace(/[^/]+$/, "moved.md")]);
    output(root, ["sh", "-c", "sleep 1; git status"]);
    const check = [root, [...CC_OS, "check", "--since", "HEAD", "--exit-zero"]];
    if (!output(...check).includes("moved to")) throw new Error(`moving ${page} broke no link`);
    const lychee = lycheeOn(root);
    const [checkMs, peerMs] = medians(61, check, lychee ?? [root, [...CC_OS, "scan"]]);
    report(`${name}: check --since HEAD`, checkMs, lychee ? "lychee" : "a scan", peerMs, check);
  }
}
