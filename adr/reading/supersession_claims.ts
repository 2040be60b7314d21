import { percentDecode, unescapeMarkdown } from "../../markdown/escapes.ts";
import type { ParsedRecord } from "./parse_record.ts";
import { currentText } from "../status.ts";

/** How one record points at another. Any part may be absent. */
export interface Pointer {
  written: string;
  destination?: string;
  number?: string;
  title?: string;
}

/** What a record says of the records before and after it. */
export interface Claims {
  supersedes: Pointer[];
  supersededBy: Pointer[];
}

const NUMBER = /^[\w-]{0,20}?(?:M?ADR|RFC|DR|DEC|record|decision)(?:[-_][a-z]+)*[-_ #]{0,2}(\d+)/i;
const POINTERS: [RegExp, (match: string[]) => Omit<Pointer, "written">][] = [
  [
    /^\[((?:\\.|[^\]\\]){0,999})\](?:\((?:<([^>]*)>|((?:[^\s()]|\([^\s()]*\)){0,999}))[^)]*\)|\[[^\]]*\])?/,
    (m) => ({ ...labelled(m[1]), destination: m[2] ?? m[3] }),
  ],
  [
    /^(?::\w+:)?`+(?:([^`<]*)<([^>`]+)>|([^`]+))`+_*/,
    (m) => ({ ...labelled(m[1] ?? m[3]), destination: m[2] ?? m[3] }),
  ],
  [/^["“]([^"”]+)["”]/, (m) => labelled(m[1])],
  [/^[\w./-]*\d[\w./-]*\.(?:md|rst)\b|^\d{3,}-[a-z][\w-]*/i, (m) => ({ destination: m[0] })],
  [NUMBER, (m) => ({ number: m[1] })],
];
const BARE_NUMBER: typeof POINTERS[number] = [/^#?(\d+)(?![\w-]|\.\d)/, (m) => ({ number: m[1] })];

function labelled(label: string): Omit<Pointer, "written"> {
  const title = unescapeMarkdown(label).trim();
  return { title, number: (NUMBER.exec(title) ?? /^#?(\d{1,6})(?![\w-])/.exec(title))?.[1] };
}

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
