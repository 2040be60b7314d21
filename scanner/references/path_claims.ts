// Whether a document, by its words, claims that a path is in today's project.

import type { Document } from "../../markdown/document.ts";
import { isAgentInstructions } from "../purpose.ts";
import { isPlainlyMadeUp, isSaidToBeAbsent, isSaidToBeMade, sentenceAround } from "./context.ts";
import type { PathMention } from "./path_mentions.ts";

/** The header of a table's column of what is gone, made by a tool, or made up. */
const COLUMN_OF_ABSENTEES =
  /\b(old|before|was|from|previous\w*|former\w*|original\w*|legacy|removed|deleted|generated|examples?)\b/i;

/** The last sentence before a list of such things. */
const LEAD_TO_ABSENTEES =
  /\b(generates?|creates?|produces?|removed|deleted|examples?)\b(?![^.]*\b(see|read|follow)\b)[^.]*:$/i;
const BUILD_OUTPUT = /^(\.\/)?(dist|build|out|target|coverage|tmp)\/$/;

/** The paths that a document anywhere calls examples, or yet to be made. */
export function pathsToBeMade(mentions: PathMention[]): Set<string> {
  const toBeMade = mentions.filter(({ block, start, end, heading }) =>
    isSaidToBeMade(sentenceAround(block, start, end), heading)
  );
  return new Set(toBeMade.map(({ written }) => written));
}

/** Whether the text tells of the past, or of the reader's own project. */
export function isNoClaim(
  document: Document,
  { block, start, end, heading, column, lead, written }: PathMention,
): boolean {
  const sentence = sentenceAround(block, start, end);
  const isTheReaders = /\b(your|might|such as)\b/i.test(sentence[0]) ||
    /(^|\/)tutorials?\//.test(document.path);
  const isPast = /^\[[xX]\]/.test(block.text) || /\b(historical|history)\b/i.test(heading);
  // An empty folder is no fault, and git keeps none.
  const isWhereThingsGo = written.endsWith("/") && /\bgo(es)? (in|under) $/.test(sentence[0]);
  const isForbidden = /^\W*(never|don['’]ts?|do not)\W*$/i.test(heading) &&
    /^(commit|create|add)\b/i.test(sentence[0]);
  const isAmongAbsentees = COLUMN_OF_ABSENTEES.test(column) || LEAD_TO_ABSENTEES.test(lead);
  return isPast || isWhereThingsGo || isForbidden || isAmongAbsentees ||
    BUILD_OUTPUT.test(written) ||
    isSaidToBeAbsent(sentence) || isPlainlyMadeUp(sentence) ||
    (isTheReaders && !isAgentInstructions(document.path));
}
