// Says which findings were there before, although lines and documents may have moved since.

import { memo } from "../../project/memo.ts";
import { basename, dirname, join } from "../../project/path.ts";
import type { SignalFinding } from "../scanner.ts";

/** What a finding is about, apart from where it stands. */
export function subjectOf({ signal, fact }: SignalFinding): string {
  const { kind = signal, target, name, id } = fact as Partial<
    Record<"kind" | "target" | "name" | "id", string>
  >;
  const written = target ?? name ?? id;
  // An anchor is the same fault wherever its page has moved.
  return `${kind} ${kind === "anchor" ? written!.replace(/^[^#]*/, "") : written}`;
}

function lineOf({ document, fact }: SignalFinding, lines: (text: string) => string[]): string {
  return lines(document.text)[fact.line! - 1].slice(0, 500);
}

/** What two findings must share to be one. */
type Likeness = (finding: SignalFinding, line: string) => string;

/** The closest likeness is tried first, so that of two equal faults the added one is left over. */
const IN_ONE_DOCUMENT: Likeness[] = [
  (finding, line) => `${finding.document.path}\0${subjectOf(finding)}\0${line}`,
  (finding) => `${finding.document.path}\0${subjectOf(finding)}`,
];

/** A document that moved is known by its text, its name, or where its link leads. */
const ACROSS_A_MOVE: Likeness[] = [
  (finding, line) => `${subjectOf(finding)}\0${line}`,
  (finding) => `${subjectOf(finding)}\0${basename(finding.document.path)}`,
  (finding) => {
    const [kind, written] = subjectOf(finding).split(/ (.*)/s);
    return kind === "anchor"
      ? subjectOf(finding)
      : `${kind} ${join(dirname(finding.document.path), written)}`;
  },
];

/**
 * The findings of `now` that have no partner in `before`. `cameOrWent` tells the documents that are
 * in only one of the two snapshots.
 */
export function unmatched(
  now: SignalFinding[],
  before: SignalFinding[],
  cameOrWent: (path: string) => boolean,
): SignalFinding[] {
  const lines = memo((text: string) => text.split("\n"));
  const left = new Set([...now, ...before]);
  for (const likeness of [...IN_ONE_DOCUMENT, ...ACROSS_A_MOVE]) {
    const isOpen = (finding: SignalFinding): boolean =>
      left.has(finding) &&
      (IN_ONE_DOCUMENT.includes(likeness) || cameOrWent(finding.document.path));
    const keyOf = (finding: SignalFinding): string => likeness(finding, lineOf(finding, lines));
    const partners = Map.groupBy(before.filter(isOpen), keyOf);
    for (const finding of now.filter(isOpen)) {
      const partner = partners.get(keyOf(finding))?.pop();
      if (partner) [finding, partner].forEach((each) => left.delete(each));
    }
  }
  return now.filter((finding) => left.has(finding));
}
