// The ways in which one record points at another.

import { percentDecode, unescapeMarkdown } from "../../markdown/escapes.ts";
import { DIGIT_PREFIX, STAMP } from "./numbers.ts";

/** How one record points at another. Any part may be absent. */
export interface Pointer {
  written: string;
  destination?: string;
  number?: string;
  /** What stands before the number, where that is no word for a record: the `K-` of `K-12`. */
  prefix?: string;
  title?: string;
  /** Inline code, which is more often a module's name than a record's. */
  code?: string;
}

type Target = Omit<Pointer, "written">;
type Form = [pattern: RegExp, read: (match: string[]) => Target];

const DIGITS = `(${STAMP}(?!\\d)|\\d+)`;
const NUMBER = new RegExp(
  `^(?:[\\w-]{0,20}[-_])?(?:M?ADR|RFC|[A-Z]?DR|DEC|record|decision)(?:[-_][a-z]+)*[-_ #]{0,2}${DIGITS}`,
  "i",
);
const PREFIXED = new RegExp(
  `^(${DIGIT_PREFIX}|[A-Za-z]{1,20}[-_]|[A-Z]{1,5})${DIGITS}(?!\\w|\\.\\d)`,
);
const FILE_NAME = /^[\w./-]*\d[\w./-]*\.(?:md|rst)\b|^\d{3,}(?:[-_]\d+)*-[a-z][\w-]*/i;

function numbered(text: string): Target | undefined {
  const number = (NUMBER.exec(text) ?? new RegExp(`^#?${DIGITS}(?![\\w-])`).exec(text))?.[1];
  if (number) return { number };
  const found = PREFIXED.exec(text);
  return found ? { prefix: found[1], number: found[2] } : undefined;
}

function labelled(label: string): Target {
  const title = unescapeMarkdown(label).trim();
  return { title, ...numbered(title) };
}

const POINTERS: Form[] = [
  [
    /^\[((?:\\.|[^\]\\]){0,999})\](?:\((?:<([^>]*)>|((?:[^\s()]|\([^\s()]*\)){0,999}))[^)]*\)|\[[^\]]*\])?/,
    (m) => ({ ...labelled(m[1]), destination: m[2] ?? m[3] }),
  ],
  [/^(?::\w+:)?`([^`<]*)<([^>`]+)>`_*/, (m) => ({ ...labelled(m[1]), destination: m[2] })],
  [
    /^:\w+:`([^`]+)`|^`([^`]+)`_+/,
    (m) => ({ ...labelled(m[1] ?? m[2]), destination: m[1] ?? m[2] }),
  ],
  [
    /^`+([^`]+)`+/,
    (m) => FILE_NAME.test(m[1]) ? { destination: m[1] } : { code: m[1], ...numbered(m[1]) },
  ],
  [/^["“]([^"”]+)["”]/, (m) => labelled(m[1])],
  [FILE_NAME, (m) => ({ destination: m[0] })],
  [NUMBER, (m) => ({ number: m[1] })],
  [PREFIXED, (m) => ({ prefix: m[1], number: m[2] })],
];
/** "Replaces: 3" names a record, and "Replaces: 3 cron jobs" does not. */
const BARE_NUMBER: Form = [
  new RegExp(
    `^(?:#?(?=0)|#|(?!\\d+ (?!(?:and|on|in|as|since)\\b)[a-z]))${DIGITS}(?![\\w-]|\\.\\d)`,
  ),
  (m) => ({ number: m[1] }),
];

/** The pointers that `text` starts with. A bare number counts only in metadata. */
export function pointersAt(text: string, inMetadata: boolean): Pointer[] {
  const pointers: Pointer[] = [];
  text = text.replace(/^[\s:*_|]*(the (decision (in|of) )?)?/i, "");
  for (;;) {
    const [pattern, read] = [...POINTERS, ...(inMetadata ? [BARE_NUMBER] : [])].find(([each]) =>
      each.test(text)
    ) ?? [];
    const match = pattern?.exec(text);
    if (!match) return pointers;
    const pointer = { written: match[0], ...read!(match) };
    text = text.slice(match[0].length);
    if (
      /^(['’]s|\W{0,3}(in part|partly|partially|section|§)|[^.;]{0,40}\bonly\b)/i.test(text)
    ) return pointers;
    pointers.push({
      ...pointer,
      destination: pointer.destination && percentDecode(unescapeMarkdown(pointer.destination)),
    });
    const joiner = /^[*_]*(,? (and|&) |[,;] ?)[*_]*/.exec(text);
    if (!joiner) return pointers;
    text = text.slice(joiner[0].length);
  }
}
