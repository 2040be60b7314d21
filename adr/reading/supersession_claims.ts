import type { ParsedRecord } from "./parse_record.ts";
import { type Pointer, pointersAt } from "./pointer_syntax.ts";
import { currentText } from "./stated_status.ts";

/** What a record says of the records before and after it. */
export interface Claims {
  supersedes: Pointer[];
  supersededBy: Pointer[];
}

/** A line without one of these words makes no claim. */
export const CLAIM_WORD = /super[sc]e|replace|overrid|obsolete/i;

const VERB =
  /(?<!(?:partly|partially|in part|not|be|being|will|may|would|never)[ *_]{1,3})\b(?:((?:super[sc]e+ded|replaced|overridden|obsoleted)(?: (?:on|in) [\d-]+| \([^()]{0,80}\))?[ *_]{1,3}by|(?<=^\W{0,9})superseded(?= \[))|super[sc]edes|replaces|overrides|obsoletes)\b/gi;
/** In prose a claim must be about this record: it starts its sentence, or follows "This …". */
const OWN_SUBJECT =
  /(^[^a-z]*(note\W+)?|\bthis (\w+ ){0,3}?(is |was |has been )?(now )?[*_]*|^it (is |was )?)$/i;
/** Subjects that are only a part of a record: "Parts of it", "§2", "(Option C", "The webhook is". */
const A_PART =
  /\b((parts?|portions?|some|sections?) of|(sections?|decisions?|option) [\dA-D]\b)|§/i;
const ANOTHER_SUBJECT =
  /\b(?!(?:and|but|it|which|status|adr|record|decision) )[a-z]+ (is|are|was|were) $/i;
const RELATIONS = /^\W*(status|state|links?|related|notes?|updates?|history|super)/i;

/** The supersessions that a record states, in its metadata or in plain words. */
export function claimsOf({ fields, lines, titleLine }: ParsedRecord): Claims {
  const sectionLevel = lines.find((line) => line.kind === "heading" && line !== titleLine)?.level ??
    0;
  const claims: Claims = { supersedes: [], supersededBy: [] };
  const readSentence = (text: string, inMetadata: boolean): void => {
    for (const verb of text.matchAll(VERB)) {
      const subject = text.slice(Math.max(0, verb.index! - 80), verb.index).split(/[.!?] /).at(-1)!;
      const isOwn = OWN_SUBJECT.test(subject) || (inMetadata && !ANOTHER_SUBJECT.test(subject));
      if (!isOwn || A_PART.test(subject)) continue;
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
  let inSubsection = false;
  lines.forEach(({ kind, level, text, continues }, at) => {
    if (kind === "heading") inSubsection = level > sectionLevel && !RELATIONS.test(text);
    // A bare "Superseded by" below a subsection's heading is about that subsection.
    if (!CLAIM_WORD.test(text) || (inSubsection && /^\W*super\w+ by/i.test(text))) return;
    const [before, after] = [
      continues ? `${lines[at - 1].text} ` : "",
      lines[at + 1]?.continues ? ` ${lines[at + 1].text}` : "",
    ];
    readSentence(currentText(before + text + after), false);
  });
  return claims;
}
