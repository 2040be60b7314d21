import { memo } from "../project/memo.ts";
import { printable } from "../project/text.ts";
import type { DecisionRecord } from "./record.ts";
import { termReader } from "./terms.ts";

// Ranking is BM25: a term counts for more the rarer it is, and for less each time it repeats.
const SATURATION = 3.5;
const LENGTH_PENALTY = 0.75;
/** How much a term counts in each part of a record. */
const WEIGHTS = { title: 5, opening: 1, heading: 1, decision: 0.5, body: 0.7 };
/** How much a term counts that only starts as the wanted one does. */
const PREFIX_WEIGHT = 0.3;
/** The opening says what a record is about: this many terms of it. */
const OPENING_TERMS = 80;
/** A hit is weak below this share of the score of a record that is all about every term. */
const WEAK_SHARE = 0.35;
const SNIPPET_LENGTH = 200;

/** A record that matches, with the passage that matches best. */
export interface Hit {
  record: DecisionRecord;
  snippet: string;
  /** Whether it matches so little of the query that it may share a word only by chance. */
  isWeak?: boolean;
}

/** How much a term of a record counts for each term of the query that it matches. */
type Matches = (term: string) => [wanted: string, weight: number][];

/** `postgres` finds `postgresql`, and `repository` finds `repo`. */
function matcherFor(terms: string[]): Matches {
  return memo((term: string) =>
    [...new Set(terms)].flatMap((wanted): [string, number][] => {
      if (term === wanted) return [[wanted, 1]];
      const isPrefix = Math.min(term.length, wanted.length) >= 4 &&
        (term.startsWith(wanted) || wanted.startsWith(term));
      return isPrefix ? [[wanted, PREFIX_WEIGHT]] : [];
    })
  );
}

/** How often a record has each term: in parts of fixed length, and in those that grow with it. */
interface Weighed {
  record: DecisionRecord;
  counts: Map<string, { fixed: number; body: number }>;
  length: number;
}

function weigh(
  record: DecisionRecord,
  matches: Matches,
  termsOf: (text: string) => string[],
): Weighed {
  const counts: Weighed["counts"] = new Map();
  const add = (terms: string[], part: keyof typeof WEIGHTS): void => {
    for (const term of terms) {
      for (const [wanted, weight] of matches(term)) {
        const count = counts.get(wanted) ?? { fixed: 0, body: 0 };
        count[part === "title" || part === "opening" ? "fixed" : "body"] += WEIGHTS[part] * weight;
        counts.set(wanted, count);
      }
    }
  };
  const body = termsOf(
    record.page.text.slice(record.start, record.end).replace(/\]\([^)\s]*|https?:\/\/\S+/g, " "),
  );
  add(body, "body");
  add(body.slice(0, OPENING_TERMS), "opening");
  add(
    [...new Set([...termsOf(record.title), ...termsOf(record.isEntry ? "" : record.name.rest)])],
    "title",
  );
  let inDecision = false;
  for (const { kind, text } of record.lines) {
    if (kind === "heading") inDecision = /^\W*decision/i.test(text);
    if (kind === "heading" || inDecision) {
      add(termsOf(text), kind === "heading" ? "heading" : "decision");
    }
  }
  return { record, counts, length: body.length };
}

/** The line of prose that `score` likes best, cut to fit. */
export function bestPassage(record: DecisionRecord, score: (text: string) => number): string {
  const metadata = new Set(record.fields.map(({ end }) => end));
  const paragraphs: string[] = [];
  for (const { kind, text, continues, end } of record.lines) {
    if (kind !== "text" || (metadata.has(end) && text.length < 80)) continue;
    if (continues && paragraphs.length > 0) paragraphs[paragraphs.length - 1] += ` ${text}`;
    else paragraphs.push(text);
  }
  const sentences = paragraphs.flatMap((paragraph) => paragraph.split(/(?<=[.!?]) +(?=[A-Z])/));
  const [best = ""] = sentences.map((text) => ({ text, value: score(text) })).sort((a, b) =>
    b.value - a.value
  ).map(({ text }) => text);
  const plain = printable(record.page.document.plain(best));
  return plain.length > SNIPPET_LENGTH
    ? `${plain.slice(0, SNIPPET_LENGTH - 1).toWellFormed()}…`
    : plain;
}

/** The best `limit` records for `query`. A successor always comes before what it superseded. */
export function search(records: DecisionRecord[], query: string, limit: number): Hit[] {
  const termsOf = termReader();
  const terms = termsOf(query);
  const matches = matcherFor(terms);
  const weighed = records.map((record) => weigh(record, matches, termsOf));
  const meanLength = weighed.reduce((sum, { length }) => sum + length, 0) / weighed.length || 1;
  const rarity = new Map(terms.map((term) => {
    // A term that no record has is as rare as the rarest, and weighs only on how weak a hit is.
    const holders = weighed.filter(({ counts }) => counts.has(term)).length || 1;
    return [
      term,
      Math.log(1 + (weighed.length - holders + 0.5) / (holders + 0.5)),
    ];
  }));
  const perfect = [...rarity.values()].reduce((sum, each) => sum + each, 0);
  const scored = weighed.map(({ record, counts, length }) => {
    let score = 0;
    for (const [term, { fixed, body }] of counts) {
      const count = fixed + body / (1 - LENGTH_PENALTY + LENGTH_PENALTY * length / meanLength);
      score += rarity.get(term)! * count / (count + SATURATION);
    }
    return { record, score, isWeak: score < perfect * WEAK_SHARE };
  });
  const ranked = new Map<DecisionRecord, boolean>();
  for (
    const { record, isWeak } of scored.filter(({ score }) => score > 0).sort((a, b) =>
      b.score - a.score
    )
  ) {
    // The chain is followed only as far as it is new, so that no link is followed twice.
    const chain = new Set(ranked.has(record) ? [] : [record]);
    for (const { successor } of chain) {
      if (successor && !ranked.has(successor)) chain.add(successor);
    }
    for (const each of [...chain].reverse()) ranked.set(each, isWeak);
  }
  const relevance = (text: string): number =>
    [...new Set(termsOf(text))].reduce((sum, term) => sum + (rarity.get(term) ?? 0), 0);
  return [...ranked].slice(0, limit).map(([record, isWeak]) => ({
    record,
    isWeak,
    snippet: bestPassage(record, relevance),
  }));
}
