// Doubts about a link that was never meant to be followed on GitHub, from where its page now lies.

import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { dirname, extension, join, nearAncestors } from "../../../project/path.ts";
import type { Survey } from "../../survey.ts";
import type { Doubt } from "../kind.ts";
import { isNowhere, type LinkMiss } from "../link_misses.ts";
import { IN_A_TOOLS_FOLDER, isAsImported } from "./installed.ts";

/** One route on a page may be a slip. */
const MIN_ROUTES = 2;
const OTHERS_FOLDER = /(^|\/)(third[-_]?party|vendored|upstream)([-_]docs?)?\//i;

/** Whether an address starts from the root and names no file, as those of a web site do. */
function isRoute(address: string): boolean {
  return /^\/[a-z\d][\w./-]*$/.test(address) && /^(\.html|\.\d+)?$/.test(extension(address));
}

/** Whether a page lies among other people's, or most of its local links are routes to nothing here. */
export const seemsSavedIn = weakMemo(({ locate }: Survey) =>
  memo((page: Document): boolean => {
    const addresses = new Set(page.links().map(({ value }) => value.replace(/[?#].*/s, "")));
    addresses.delete("");
    const routes = [...addresses].filter((each) => isRoute(each) && !locate(join(`.${each}`)));
    // Links such as `/docs` and `/src/` alone are as likely to name folders.
    const isNested = routes.some((each) => /.\/./.test(each));
    return OTHERS_FOLDER.test(page.path) ||
      (isNested && routes.length >= MIN_ROUTES && routes.length * 2 > addresses.size);
  })
);

const webRoute: Doubt<LinkMiss> = {
  name: "route_of_another_site",
  why: "It is the route of a web site, and the project has neither that site nor that folder.",
  example: { "notes.md": "[Hooks](/en/hooks)" },
  applies: ({ target: { site, address }, places: [{ path }] }, { locate }, evidence) =>
    !site && isRoute(address) && !locate(dirname(path)) && isNowhere(evidence),
};

const savedPage: Doubt<LinkMiss> = {
  name: "saved_page",
  why: "The page seems to be saved from a site or another project, and its links count from there.",
  example: { "notes.md": "[Hooks](/hooks), [Rules](/en/rules), ![A hook](hook.png)" },
  mayLapse: true,
  async applies({ document, target }, survey, evidence) {
    if (target.site || target.isOnGitHub || !await isNowhere(evidence)) return false;
    // A recent removal is found without the whole log, which the page's own past would need.
    return seemsSavedIn(survey)(document) ||
      (!await evidence.removal() && isAsImported(document, survey.repository));
  },
};

/** Whether a relative link leads somewhere from the root, or from another folder above its page. */
function worksFromAbove({ document, target: { address } }: LinkMiss, { locate }: Survey): boolean {
  return !/^(\/|\.\.)/.test(join(address)) &&
    nearAncestors(dirname(document.path)).some((folder) => locate(join(folder, address)));
}

const byAnAgent: Doubt<LinkMiss> = {
  name: "followed_by_an_agent",
  why: "The page is for an agent, which works in a folder above it, and from there the link works.",
  example: { ".claude/commands/ship.md": "[The steps](docs/ship.md)", "docs/ship.md": "" },
  applies(miss, survey, evidence) {
    const { path } = miss.document;
    const isForAnAgent = isAgentInstructions(path) || IN_A_TOOLS_FOLDER.test(path) ||
      /(^|\/)skills\//.test(path);
    return isForAnAgent && worksFromAbove(miss, survey) && isNowhere(evidence);
  },
};

const inAnEditor: Doubt<LinkMiss> = {
  name: "followed_in_an_editor",
  why: "It names a file that exists and a line after a colon, as an editor's links do.",
  example: { "docs/heat.md": "[Boiling](src/heat.ts:12)", "src/heat.ts": "" },
  applies({ document, target: { address } }, { locate }) {
    const [, file] = /^([^:]+):\d[\d:,+-]*$/.exec(address) ?? [];
    return file !== undefined &&
      [dirname(document.path), ""].some((from) => locate(join(from, file))?.kind === "file");
  },
};

const whileWorking: Doubt<LinkMiss> = {
  name: "followed_while_working",
  why:
    "A plan or report links from where its writer worked: a folder above it, or another machine.",
  example: {
    "docs/plans/lid.md": "[Care](care.md), [The lid](/home/kim/lid.md)",
    "docs/care.md": "",
  },
  applies(miss, survey, evidence) {
    const { document, target: { site, address } } = miss;
    const [, top] = /^\/([^/]+)\/[^/]+\//.exec(address) ?? [];
    const isOffTheProject = !site && top !== undefined && !survey.locate(top);
    return survey.purposeOf(document.path) === "past" &&
      (isOffTheProject || worksFromAbove(miss, survey)) && isNowhere(evidence);
  },
};

/** These doubts, in the order in which they are tried. */
export const OTHER_READERS: Doubt<LinkMiss>[] = [
  webRoute,
  savedPage,
  byAnAgent,
  inAnEditor,
  whileWorking,
];
