// A supersession is written twice: the new record claims it, and the old one is retired.

import { anchorsOf } from "../../markdown/anchors.ts";
import { dirname, relative } from "../../project/path.ts";
import type { TextEdit } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { type Page, wholeLines } from "../page.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import type { DecisionRecord } from "../record.ts";
import type { Draft } from "./draft.ts";
import { addKey, addLabel, blankField, hasYaml, linkTo, setValue } from "./field_edits.ts";
import { statusEdits } from "./status_edits.ts";

/** Throws unless a command may edit `record`. */
export function assertSound({ file, malformed }: DecisionRecord): void {
  if (malformed) throw new UserError(`cannot edit ${file}: ${malformed}`);
}

/** A link from `page` to a record, which leads to its heading if it is an entry of a log. */
function linkToRecord(page: Page, record: DecisionRecord): string {
  const anchors = record.isEntry ? [...anchorsOf(record.page.document)] : [];
  return linkTo(page, record, anchors.find(([, at]) => at === record.titleLine!.start)?.[0]);
}

/** A reference to `to` as `sample` writes one: `ADR-0007`, a file's name, or else a link. */
function reference(from: ParsedRecord, to: DecisionRecord, sample = ""): string {
  if (/^[^[]*\.(md|rst)$/.test(sample)) return relative(dirname(from.page.file), to.file);
  const prefix = /^([A-Za-z_ -]*)\d[\d-]*$/.exec(sample)?.[1];
  return prefix !== undefined && to.id === to.number ? prefix + to.id : linkToRecord(from.page, to);
}

/** Names `targets` in a field of its own, where the record has a blank one or its peers have one. */
function ownField(
  record: ParsedRecord,
  key: "supersedes" | "superseded_by",
  targets: DecisionRecord[],
  peers: ParsedRecord[],
): TextEdit | undefined {
  const sample = peers.flatMap(({ fields }) => fields).findLast((field) =>
    field.key === key && field.place === "front_matter" && /\d/.test(field.value)
  );
  const blank = blankField(record, key);
  const inFrontMatter = blank ? blank.place === "front_matter" : hasYaml(record);
  const values = targets.map((to) => reference(record, to, inFrontMatter ? sample?.value : ""));
  const isList = values.length > 1 || (blank && record.page.text.startsWith("[]", blank.start));
  const value = isList ? values : values[0];
  if (blank) return setValue(record.page, blank, value);
  const canAdd = sample && inFrontMatter && !record.fields.some((field) => field.key === key);
  return canAdd ? addKey(record.page, sample.label!, value) : undefined;
}

/** Makes a new record say that it supersedes `olds`: in a field, else below its status or title. */
export function claimEdits(
  record: ParsedRecord,
  olds: DecisionRecord[],
  peers: ParsedRecord[],
): TextEdit[] {
  if (olds.length === 0) return [];
  const inField = ownField(record, "supersedes", olds, peers);
  if (inField) return [inField];
  const links = olds.map((old) => linkToRecord(record.page, old));
  const status = record.fields.findLast(({ key, place }) =>
    key === "status" && place === "section"
  );
  if (!status) return [addLabel(record, "Supersedes", links.join(", "))];
  const { end } = wholeLines(record.page, status);
  return [{ start: end, end, text: links.map((link) => `\n\nSupersedes ${link}`).join("") }];
}

/** Sets a status. A proposal to supersede that ends unaccepted says so, or it would seem to have held. */
export function newStatusEdits(
  record: DecisionRecord,
  status: string,
  peers: ParsedRecord[],
): TextEdit[] {
  const keepsOld = /^(deprecated|superseded)/.test(status) &&
    record.supersedes.some(({ successor }) => successor !== record) &&
    /^(proposed|rejected)$/.test(record.stated?.status ?? "");
  return statusEdits(record, status, peers, keepsOld);
}

/** Marks `olds` as superseded by `successor`, and keeps their other text. All are as `draft` has them. */
export function retire(
  draft: Draft,
  olds: DecisionRecord[],
  successor: DecisionRecord,
  peers: ParsedRecord[],
): void {
  olds.forEach(assertSound);
  // Several entries of one log are one file's edits.
  for (const [{ file, text }, onPage] of Map.groupBy(olds, ({ page }) => page)) {
    const edits = onPage.flatMap((old) => {
      const inField = ownField(old, "superseded_by", [successor], peers);
      return inField
        ? [...newStatusEdits(old, "superseded", peers), inField]
        : newStatusEdits(old, `superseded by ${linkToRecord(old.page, successor)}`, peers);
    });
    draft.edit(file, text, edits);
  }
}
