// Metadata that repeats a record's number, such as `id: ADR-0007` or `nav_order: 7`.

import type { TextEdit } from "../../project/text.ts";
import { wholeLines } from "../page.ts";
import type { Field } from "../reading/field.ts";
import { bareNumber, DIGIT_PREFIX, STAMP } from "../reading/numbers.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { addKey, hasYaml, setValue } from "./field_edits.ts";
import { withNumber } from "./new_names.ts";

const LABEL =
  /^\W*((adr|record|decision)|((adr|record|decision)[-_ ])?(id|number|no)|nav_order|sidebar_position|order|weight)\W*$/i;
const NUMBER = new RegExp(`^(?:${DIGIT_PREFIX}|\\D{0,20})(${STAMP}|\\d+)\\W*$`);

/** The fields of a record that hold `number` and nothing more. */
export function numberFields({ fields }: ParsedRecord, number: string): Field[] {
  return fields.filter(({ label = "", value }) =>
    LABEL.test(label) && bareNumber(NUMBER.exec(value)?.[1] ?? "") === bareNumber(number)
  );
}

/** Gives a new record the fields in which `model` has its number, and none that name its template. */
export function numberFieldEdits(
  record: ParsedRecord,
  model: ParsedRecord | undefined,
  number: string,
): TextEdit[] {
  const { page, fields } = record;
  const usual = model?.number ? numberFields(model, model.number) : [];
  const set = fields.flatMap((field): TextEdit | [] => {
    const like = usual.find(({ label }) => label === field.label);
    if (like) return setValue(page, field, withNumber(like.value, number));
    const slot = LABEL.test(field.label ?? "") &&
      /[{[<]?\b(N{3,}|X{3,}|0{3,})\b[}\]>]?/.exec(field.value);
    if (slot) return setValue(page, field, field.value.replace(slot[0], number));
    const namesTemplate = field.place === "front_matter" && !/\d/.test(field.value) &&
      /^(id|slug|permalink)$/.test(field.label!);
    if (!namesTemplate) return [];
    const { start, end } = wholeLines(page, field);
    return { start, end: end + 1, text: "" };
  });
  const lacking = usual.filter(({ label, place }) =>
    place === "front_matter" && hasYaml(record) && !fields.some((field) => field.label === label)
  );
  return [
    ...lacking.map(({ label, value }) => addKey(page, label!, withNumber(value, number), true)),
    ...set,
  ];
}
