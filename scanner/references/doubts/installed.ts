// Pages often come from elsewhere in bulk, as skills do, and only git's log says so.

import { type Document, isDocument } from "../../../markdown/document.ts";
import type { Commit } from "../../../project/git/history.ts";
import type { Repository } from "../../../project/git/repository.ts";
import { weakMemo } from "../../../project/memo.ts";
import { isGuide } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";

/** A page in a tool's own folder. Most of those in `.github/` are for people. */
export const IN_A_TOOLS_FOLDER = /(^|\/)\.(?!github\/(?!(skills|prompts|agents)\/))[\w-]+\//;
/** People write a few pages at a time. These many were installed, or taken from another project. */
const MIN_INSTALLED = 10;
const MIN_IMPORTED = 100;
/** That nobody has edited a page means something only after this many commits. */
const MIN_COMMITS_SINCE = 20;

/** The pages that a commit added, without those that it only moved. */
const pagesAddedIn = weakMemo(({ changes }: Commit) => {
  const moved = new Set(changes.map(({ oldBlob }) => oldBlob));
  const added = changes.filter(({ action, path, blob }) =>
    action === "added" && isDocument(path) && !moved.has(blob)
  );
  return {
    all: added.length,
    forTools: added.filter(({ path }) => IN_A_TOOLS_FOLDER.test(path)).length,
  };
});

/** The commit that brought a page, if the page is still as it came. */
const arrivalsIn = weakMemo(({ log, objects }: Repository) =>
  weakMemo(async ({ path, text }: Document): Promise<Commit | undefined> => {
    // This is asked first, since it spares a hook the whole log for a page that is being edited.
    const [head] = log.options.starts;
    if (head === undefined || await objects.text(`${head}:${path}`) !== text) return undefined;
    const history = await log.whole();
    const [edit, ...earlier] = history.editsOf(path);
    if (edit?.action !== "added" || earlier.length > 0) return undefined;
    // Every page seems to have come at once in a project's only commit, or a shallow clone's first.
    if (history.commits.length === 1 || log.options.isShallow) return undefined;
    return edit.commit;
  })
);

/** Whether a page came into a tool's folder with many others, and is still as it came. */
export async function isAsInstalled(page: Document, repository: Repository): Promise<boolean> {
  const commit = IN_A_TOOLS_FOLDER.test(page.path) && await arrivalsIn(repository)(page);
  return !!commit && pagesAddedIn(commit).forTools >= MIN_INSTALLED;
}

/** Whether any page but a guide came with a great many others, and has long been as it came. */
export async function isAsImported(page: Document, repository: Repository): Promise<boolean> {
  const commit = !isGuide(page.path) && await arrivalsIn(repository)(page);
  return !!commit && pagesAddedIn(commit).all >= MIN_IMPORTED && commit.age >= MIN_COMMITS_SINCE;
}

/** It spares the links and commands that never worked here. */
export const asInstalled: Doubt = {
  name: "as_installed",
  why: "The page came into a tool's folder with many others, and nobody has changed it since.",
  example: {
    ...Object.fromEntries(
      [..."abcdefghij"].map((name) => [`.claude/skills/tea/${name}.md`, "[Brew](brew.md)"]),
    ),
    "notes.txt": null,
  },
  applies: async ({ document }, { repository }, evidence) =>
    IN_A_TOOLS_FOLDER.test(document.path) && !await evidence.removal() &&
    isAsInstalled(document, repository),
};
