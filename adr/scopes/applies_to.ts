import type { Excerpt } from "../../markdown/document.ts";
import { splitList } from "../../state/config.ts";
import type { DecisionRecord } from "../record.ts";

/** The globs in one value. Where some are in inline code, the rest is prose about them. */
function globsIn(value: string): string[] {
  const code = [...value.matchAll(/(?<!`)`+([^`]+)`+/g)].map((found) => found[1]);
  return (code.length > 0 ? code : [value]).flatMap(splitList)
    .map((glob) => glob.replace(/["']/g, "").trim()).filter(Boolean);
}

/** The globs of a record's `applies_to` as written, a leading `!` included, with their offsets. */
export function appliesTo({ fields, page }: DecisionRecord): Excerpt[] {
  let done = 0;
  return fields.filter(({ key }) => key === "applies_to").flatMap((field) =>
    globsIn(field.value).map((value) => {
      const from = Math.max(done, field.start);
      const offset = page.text.slice(from, field.end).indexOf(value);
      // A glob that YAML's escapes spell differently is given no length, at the start of its field.
      if (offset < 0) return { value, start: field.start, end: field.start };
      done = from + offset + value.length;
      return { value, start: from + offset, end: done };
    })
  );
}
