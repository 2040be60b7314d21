import { percentDecode, unescapeMarkdown } from "../../markdown/escapes.ts";
import { STAMP } from "../file_names.ts";
import type { ParsedRecord } from "./parse_record.ts";
import { currentText } from "./stated_status.ts";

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

/** What a record says of the records before and after it. */
export interface Claims {
  supersedes: Pointer[];
  supersededBy: Pointer[];
}

type Target = Omit<Pointer, "written">;
type Form = [pattern: RegExp, read: (match: string[]) => Target];

const DIGITS = `(${STAMP}(?!\\d)|\\d+)`;
const NUMBER = new RegExp(
  `^(?:[\\w-]{0,20}[-_])?(?:M?ADR|RFC|[A-Z]?DR|DEC|record|decision)(?:[-_][a-z]+)*[-_ #]{0,2}${DIGITS}`,
  "i",
);
const PREFIXED = new RegExp(`^([A-Za-z]{1,20}[-_]|[A-Z]{1,5})${DIGITS}(?!\\w|\\.\\d)`);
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
function pointersAt(text: string, inMetadata: boolean): Pointer[] {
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
      /^(['’]s|\W{0,3}(in part|partly|partially|section)|[^.;]{0,40}\bonly\b)/i.test(text)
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

const VERB =
  /(?<!(?:partly|partially|in part|not|be|being|will|may|would|never)[ *_]{1,3})\b(?:((?:super[sc]e+ded|replaced|overridden|obsoleted)(?: (?:on|in) [\d-]+| \([^()]{0,80}\))?[ *_]{1,3}by|(?<=^\W{0,9})superseded(?= \[))|super[sc]edes|replaces|overrides|obsoletes)\b/gi;
/** In prose a claim must be about this record: it starts its sentence, or follows "This …". */
const OWN_SUBJECT =
  /(^[^a-z]*(note\W+)?|\bthis (\w+ ){0,3}?(is |was |has been )?(now )?[*_]*|^it (is |was )?)$/i;
const A_PART = /\b((parts?|portions?|some|sections?) of|(sections?|decisions?) \d)/i;

/** The supersessions that a record states, in its metadata or in plain words. */
export function claimsOf({ fields, lines }: ParsedRecord): Claims {
  const claims: Claims = { supersedes: [], supersededBy: [] };
  const readSentence = (text: string, inMetadata: boolean): void => {
    for (const verb of text.matchAll(VERB)) {
      const subject = text.slice(Math.max(0, verb.index! - 80), verb.index).split(/[.!?] /).at(-1)!;
      if (A_PART.test(subject) || (!inMetadata && !OWN_SUBJECT.test(subject))) continue;
      const from = verb.index! + verb[0].length;
      const pointers = pointersAt(text.slice(from, from + 2000), inMetadata);
      // In prose, "this replaces `cron`" is about a tool.
      claims[verb[1] ? "supersededBy" : "supersedes"].push(
        ...pointers.filter((pointer) =>
          inMetadata || pointer.number !== undefined ||
          /^[^:]*\d.*\.(md|rst)\b|^#/.test(pointer.destination ?? "")
        ),
      );
    }
  };
  fields.forEach(({ key, value }, at) => {
    const next = fields[at + 1]?.continues ? ` ${fields[at + 1].value}` : "";
    if (key === "status") readSentence(currentText(value + next), true);
    else if (key === "supersedes") claims.supersedes.push(...pointersAt(currentText(value), true));
    else if (key === "superseded_by") {
      claims.supersededBy.push(...pointersAt(currentText(value), true));
    }
  });
  lines.forEach(({ text, continues }, at) => {
    if (!/super[sc]e|replace|overrid|obsolete/i.test(text)) return;
    const [before, after] = [
      continues ? `${lines[at - 1].text} ` : "",
      lines[at + 1]?.continues ? ` ${lines[at + 1].text}` : "",
    ];
    readSentence(currentText(before + text + after), false);
  });
  return claims;
}
