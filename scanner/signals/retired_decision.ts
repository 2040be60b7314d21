import type { DecisionRecord } from "../../adr/record.ts";
import { citable, citationFinder, mayCite } from "../../adr/scopes/citations.ts";
import { heirsOf, isInForce } from "../../adr/scopes/succession.ts";
import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { shorten } from "../../project/text.ts";
import { isFinished } from "../references/doubts/purpose.ts";
import type { Find, Finding } from "../signal.ts";

/** The end of a sentence. One that goes on in lower case, as after "e.g.", has not ended. */
const FULL_STOP = /(?<=[.!?][*_)]{0,3}\s)(?![a-z\d\s])(?<!\b(?:e\.g|i\.e|cf|vs)\.\s)|(?<=。)/;
const COMMENT = /<!--[^<>]{0,2000}-->/g;
/** A record without a successor has none to name, so saying that it is retired is enough. */
const SAYS_RETIRED = /\b(reject|deprecat|super[sc]ed|withdr[ae]w|abandon|retire|obsolete)/i;

/** The sentences of a block that a reader sees. A table's row counts as one. */
function sentencesOf({ kind, text, start }: Block): (Range & { text: string })[] {
  if (kind === "code") return [];
  const shown = text.replace(COMMENT, (hidden) => " ".repeat(hidden.length));
  let end = start;
  return (kind === "row" ? [shown] : shown.split(FULL_STOP))
    .map((text) => ({ text, start: end, end: end += text.length }));
}

/** Whether a sentence that cites `cited` names any of the records that came after `record`. */
function namesSuccessor(record: DecisionRecord, text: string, cited: Set<DecisionRecord>): boolean {
  const later = new Set([record]);
  for (const { successor } of later) if (successor) later.add(successor);
  later.delete(record);
  const numbers = new Set(text.match(/\b0\d+\b/g));
  return [...later].some((each) =>
    cited.has(each) || numbers.has(each.id) ||
    (each.title.includes(" ") && text.includes(each.title))
  );
}

function findingsIn(guides: Document[], records: DecisionRecord[]): Finding[] {
  const citationsIn = citationFinder(records.map(citable));
  const heirs = heirsOf(records);
  const inSentence = (document: Document, text: string, offset: number): Finding[] => {
    const cited = Map.groupBy(citationsIn(text, document.path), ({ at }) => records[at]);
    const all = new Set(cited.keys());
    return [...cited].flatMap(([record, [{ start }]]) => {
      const { id, status, successor } = record;
      const at = offset + start;
      if (isInForce(record) || isFinished(document, at) || document.isSpilled(at)) return [];
      if (successor ? namesSuccessor(record, text, all) : SAYS_RETIRED.test(text)) return [];
      const heir = heirs.get(record);
      const remedy = heir
        ? `cite ${shorten(heir.id)} (${shorten(heir.file)}), which is in force`
        : "drop the citation, or say so";
      return {
        document,
        fact: { ...document.position(at), id, superseded_by: successor?.id ?? null },
        message: `decision record ${shorten(id)} is ${status}; ${remedy}`,
      };
    });
  };
  return guides.flatMap((document) =>
    document.blocks.filter(({ text }) => mayCite(text)).flatMap(sentencesOf)
      .flatMap(({ text, start }) => inSentence(document, text, start))
  );
}

/** A guide sends its reader to a decision that no longer holds. */
export const find: Find = async (guides, survey) => {
  const citing = survey.hasRecords() ? guides.filter(({ text }) => mayCite(text)) : [];
  return citing.length === 0 ? [] : findingsIn(citing, await survey.records());
};
