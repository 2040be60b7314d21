// The prose around a mention, which can show that it makes no claim about today's project.

import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";

/** The words before and after a piece of a block, as far as its sentence goes, without code. */
export function sentenceAround(
  block: Block,
  start: number,
  end: number,
): [before: string, after: string] {
  const prose = (text: string): string =>
    text.replace(/`[^`]*`/g, "``").replace(/\b(e\.g|i\.e|etc|vs)\./gi, "$1").replace(/\s+/g, " ");
  const [from, to] = [start - block.start, end - block.start];
  const before = prose(block.text.slice(Math.max(0, from - 300), from).replace(/`+ ?$/, ""));
  const after = prose(block.text.slice(to, to + 150).replace(/^ ?`+/, ""));
  return [before.split(/[.!?]\s/).at(-1)!, after.split(/[.!?](?:\s|$)/)[0]];
}

const OF_THE_PAST = /\b(formerly|previously|originally|replaced|historically)\b/i;
const GONE_BEFORE =
  /\b(no longer|used to|the (old|former|legacy|removed|deleted|retired)|was|were|(moved|renamed|migrated|extracted|ported|split) (out )?(from|of)|replac(es|ing)|instead of|rather than|removed|deleted|dropped)\b[^,;:|]{0,30}$/i;
const UNWANTED =
  /\b(not|no|never|(not|never|don['’]t) (re)?(create|add|use|introduce)( an?)?)[ *_]*$|(\bnot|n['’]t) (\w+ )?(ship|have|provide|contain) (an?|any) (\w+ )?$/i;
const OTHER_REPOSITORY =
  /\b((that|another|other|their|upstream|separate|sibling)|the (?!(same|main|git|whole|root|local|current|cloned)\b)[\w`*-]+) repo(sitory)?\b|\bsimilar to \w+['’]s ``/i;
const GONE_AFTER =
  /^[^;|]{0,100}\b((is|are|was|were|been|got) (\w+ )?(gone|removed|deleted|renamed|moved|replaced|retired|dropped|merged|folded)|no longer|not present|(does|do|did)( not|n['’]t) exist|if (it |one )?(exists|is present|present)|if any)\b|^\W{0,8}(→|->|=>|removed|deleted)/i;

/** Whether the sentence itself says that the thing is gone, unwanted, optional or another repository's. */
export function isSaidToBeAbsent([before, after]: [string, string]): boolean {
  return OF_THE_PAST.test(before) || GONE_BEFORE.test(before) || UNWANTED.test(before) ||
    GONE_AFTER.test(after) || OTHER_REPOSITORY.test(`${before}\`\`${after}`);
}

/** Whether the sentence plainly tells the reader to create the thing, or gives it as an example. */
export function isPlainlyMadeUp([before, after]: [string, string]): boolean {
  return /^\W*(create|generate)\b(?!.* (in|under|from|by|with|using|like|see) )|\b(e\.?g|for example|the following file)\W*$/is
    .test(before) || /^\W*(\w+ )?in this example/.test(after);
}

/** Words that introduce an example, or a file that the reader is to make. */
const NOT_YET =
  /\b(e\.?g|example|such as|like|say|creat\w+|add(ing)?|new|generat\w+|writ(es?|ten|ing)|sav\w+|output\w*|emit\w*|produc\w+|cop(y|ied|ies)|will|would|planned|future|optional\w*)\b/i;
/** Except that what something is added to must exist. */
const ADDED_TO = /\badd(ing)?\b.* to $/i;
const MADE_LATER =
  /\b(created|generated|written|optional|if needed|as needed|git-?ignored|not committed)\b/i;

/** Whether the sentence or its heading shows a file that the reader is to make, or an example. */
export function isSaidToBeMade([before, after]: [string, string], heading: string): boolean {
  // A path that is only a caption, before a colon, names the file to be written with what follows.
  const isCaption = before === "" && after === ":";
  return isCaption || (NOT_YET.test(before) && !ADDED_TO.test(before)) || MADE_LATER.test(after) ||
    /\b(examples?|naming|outputs?|templates?)\b/i.test(heading);
}

/** A heading, and the blocks from it up to the next heading. */
export function sectionsOf(document: Document): Block[][] {
  const sections: Block[][] = [[]];
  for (const block of document.blocks) {
    if (block.kind === "heading") sections.push([]);
    sections.at(-1)!.push(block);
  }
  return sections;
}
