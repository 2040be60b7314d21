import type { Day } from "../../project/dates.ts";
import { shorten } from "../../project/text.ts";
import { findDate } from "../../project/written_dates.ts";
import type { FrontmatterMarkerFact } from "../facts.ts";
import type { Find } from "../signal.ts";

/** A template's `draft|accepted` is a choice that nobody has made. */
const MARKER = /^\W*(draft|provisional|deprecated|obsolete)\b(?! ?\|)/i;

function marks(key: string, value: string, today: Day): boolean {
  if (/^(status|state|stage|lifecycle|maturity|hygiene)$/.test(key)) return MARKER.test(value);
  if (/^(draft|provisional|deprecated|obsolete)$/.test(key)) return /^(true|yes|on)$/i.test(value);
  // A date with two readings has passed only when both have.
  return /^(expires|review[-_ ]?by)$/.test(key) &&
    !!findDate(value)?.readings.every((day) => day < today);
}

/** A document's own front matter says that it is not to be trusted. */
export const find: Find<FrontmatterMarkerFact> = (documents, { today }) =>
  documents.flatMap((document) =>
    document.frontMatter.fields.filter(({ key, values }) => marks(key, values[0] ?? "", today))
      .map(({ key, values: [value], start }) => ({
        document,
        fact: { ...document.position(start), key, value },
        message: `its front matter says ${key}: ${shorten(value)}`,
      }))
  );
