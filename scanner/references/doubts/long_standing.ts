// A reference that never led anywhere is reported while it is young. One that has stood through much
// work, and that nobody has mended, may well work for its readers in a way that cc-os cannot see.

import { Document, isDocument } from "../../../markdown/document.ts";
import type { Target } from "../../../markdown/resolver.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { isCode, isGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import { versionAt } from "../evidence.ts";
import type { Doubt, Evidence } from "../kind.ts";
import { type AnchorMiss, isNowhere, lackOf, type LinkMiss } from "../link_misses.ts";
import type { Miss } from "../reference.ts";

/** What has stood for this many commits is past its writer's first mistakes. */
const COMMITS_IN_USE = 30;

/** Each page as it was that many commits ago. */
const earlierIn = weakMemo((survey: Survey) =>
  memo(async (path: string): Promise<Document | undefined> => {
    const [head] = survey.repository.log.options.starts;
    const then = head && await versionAt(`${head}~${COMMITS_IN_USE}`, path, survey);
    return then ? new Document(path, then.text) : undefined;
  })
);

/** The earlier page, if it already had this reference. */
async function pageThatHadIt(miss: Miss, survey: Survey): Promise<Document | undefined> {
  const { document: { path, text }, reference: { start, end } } = miss;
  const then = await earlierIn(survey)(path);
  return then?.text.includes(text.slice(start, end)) ? then : undefined;
}

async function hasLongLedNowhere(miss: Miss, survey: Survey, evidence: Evidence): Promise<boolean> {
  return !await evidence.removal() && !!await pageThatHadIt(miss, survey) && isNowhere(evidence);
}

export const longUnmended: Doubt = {
  name: "long_unmended",
  why: "git never had it, so instructions long in use name it as an example or a thing to come.",
  example: { "CLAUDE.md": "Samples go in `tests/samples/`.", "tests/main.ts": "" },
  mayLapse: true,
  applies: hasLongLedNowhere,
};

function halfFail(targets: Target[], fails: (target: Target) => boolean): boolean {
  return targets.filter(fails).length * 2 >= targets.length;
}

/** Whether a page's links, and its anchors, seem to count from another place than the page. */
const misfitsIn = weakMemo(({ resolver }: Survey) =>
  memo((page: Document): { links: boolean; anchors: boolean } => {
    const { path } = page;
    // Guides are read on GitHub, and a site's pages by rules that are known.
    if (isGuide(path) || resolver.sites.of(path)) return { links: false, anchors: false };
    const targets = page.links().flatMap(({ value }) => resolver.resolve(path, value) ?? []);
    const own = targets.filter(({ address }) => address === "");
    const others = targets.filter(({ address }) => address !== "");
    return {
      links: halfFail(others, ({ found }) => !found),
      anchors: halfFail(own, (target) => !!lackOf(path, target, resolver)),
    };
  })
);

export const readElsewhere: Doubt<LinkMiss> = {
  name: "read_elsewhere",
  why: "Half of the page's links have long led nowhere, so a build or an application shows it.",
  example: { "pages/api.md": "[The lid](./lid), [Its files](files.html)" },
  mayLapse: true,
  applies(miss, survey, evidence) {
    const { document, target: { address, isOnGitHub } } = miss;
    // Builds make pages and images, but no Markdown or source code.
    return !isOnGitHub && !isDocument(address) && !isCode(address) &&
      misfitsIn(survey)(document).links && hasLongLedNowhere(miss, survey, evidence);
  },
};

export const anchorReadElsewhere: Doubt<AnchorMiss> = {
  name: "anchor_read_elsewhere",
  why: "Half of the page's own anchors have long led nowhere, so it is a part of a longer text.",
  example: { "manual/start.md": "[Parts](#parts), [Care](#care)" },
  mayLapse: true,
  async applies(miss, survey) {
    const { document, target: { address, fragment } } = miss;
    const then = address === "" && misfitsIn(survey)(document).anchors &&
      await pageThatHadIt(miss, survey);
    return !!then && !survey.resolver.fragments.has(then, fragment, undefined);
  },
};
