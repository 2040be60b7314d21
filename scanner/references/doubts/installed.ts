// Pages often come from elsewhere in bulk, as skills do, and only git's log says so.

import { type Document, isDocument } from "../../../markdown/document.ts";
import type { Change, Commit } from "../../../project/git/history.ts";
import type { Repository } from "../../../project/git/repository.ts";
import { weakMemo } from "../../../project/memo.ts";
import { dirname } from "../../../project/path.ts";
import { PathIndex } from "../../../project/path_index.ts";
import { isGuide } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";

/** A page in a tool's own folder. Most of those in `.github/` are for people. */
export const IN_A_TOOLS_FOLDER = /(^|\/)\.(?!github\/(?!(skills|prompts|agents)\/))[\w-]+\//;
/** People write a few pages at a time. These many were installed, or taken from another project. */
const MIN_INSTALLED = 10;
const MIN_IMPORTED = 100;
/** A folder that came with this many files at once is taken for a copy of a library. */
const MIN_VENDORED = 30;
/** That nobody has edited a page means something only after this many commits. */
const MIN_COMMITS_SINCE = 20;

/** What a commit added, without what it only moved. */
const addedIn = weakMemo(({ changes }: Commit) => {
  const moved = new Set(changes.map(({ oldBlob }) => oldBlob));
  const files = changes.filter(({ action, blob }) => action === "added" && !moved.has(blob))
    .map(({ path }) => path);
  const pages = files.filter(isDocument);
  return {
    files: new PathIndex(files),
    pages: pages.length,
    pagesForTools: pages.filter((path) => IN_A_TOOLS_FOLDER.test(path)).length,
  };
});

/** The change that brought a page, if the page is still as it came. */
const arrivalsIn = weakMemo(({ log, objects }: Repository) =>
  weakMemo(async ({ path, text }: Document): Promise<Change | undefined> => {
    // This is asked first, since it spares a hook the whole log for a page that is being edited.
    const [head] = log.options.starts;
    if (head === undefined || await objects.text(`${head}:${path}`) !== text) return undefined;
    const history = await log.whole();
    const [edit, ...earlier] = history.editsOf(path);
    if (edit?.action !== "added" || earlier.length > 0) return undefined;
    // Every page seems to have come at once in a project's only commit, or a shallow clone's first.
    if (history.commits.length === 1 || log.options.isShallow) return undefined;
    return edit;
  })
);

/** Whether a page came into a tool's folder with many others, and is still as it came. */
export async function isAsInstalled(page: Document, repository: Repository): Promise<boolean> {
  const arrival = IN_A_TOOLS_FOLDER.test(page.path) && await arrivalsIn(repository)(page);
  return !!arrival && addedIn(arrival.commit).pagesForTools >= MIN_INSTALLED;
}

/** Whether a page came with a great many others or with a whole library, and has long been left so. */
export async function isAsImported(page: Document, repository: Repository): Promise<boolean> {
  const isNested = dirname(page.path).includes("/");
  const arrival = (isNested || !isGuide(page.path)) && await arrivalsIn(repository)(page);
  if (!arrival || arrival.commit.age < MIN_COMMITS_SINCE) return false;
  const { files, pages } = addedIn(arrival.commit);
  return (!isGuide(page.path) && pages >= MIN_IMPORTED) ||
    (isNested && files.filesAt(dirname(arrival.path)).length >= MIN_VENDORED);
}

/** It spares the references that never worked here. */
export const asInstalled: Doubt = {
  name: "as_installed",
  why: "The page came into a tool's folder with many others, and nobody has changed it since.",
  example: {
    ...Object.fromEntries(
      [..."abcdefghij"].map((name) => [`.claude/skills/tea/${name}.md`, "[Brew](brew.md)"]),
    ),
    "notes.txt": null,
  },
  mayLapse: true,
  applies: async ({ document }, { repository }, evidence) =>
    IN_A_TOOLS_FOLDER.test(document.path) && !await evidence.removal() &&
    isAsInstalled(document, repository),
};
