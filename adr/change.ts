import { createFile, editFile, type EditPlan } from "../project/edit_plan.ts";
import type { FileSystem } from "../project/file_system.ts";
import { isWithin } from "../project/path.ts";
import { applyEdits, compareText, type TextEdit } from "../project/text.ts";
import { UserError } from "../project/user_error.ts";
import { collect, readPages } from "./collection.ts";
import { statusEdits } from "./writing/field_edits.ts";
import { type DecisionRecord, recordById } from "./record.ts";
import { planIndex } from "./index_page.ts";
import { type Page, readPage } from "./page.ts";
import type { KnownStatus } from "./status.ts";

/** Plans a change to some records together with the indexes that list them. */
export function planChange(
  fs: FileSystem,
  folders: string[],
  pages: Page[],
  old?: [DecisionRecord, TextEdit[]],
  added?: Page,
): { plan: EditPlan; records: DecisionRecord[] } {
  const edited = old && readPage(old[0].file, applyEdits(old[0].page.text, old[1]));
  const after = [
    ...pages.map((page) => page.file === edited?.file ? edited : page),
    ...(added ? [added] : []),
  ];
  const records = collect(after.sort((a, b) => compareText(a.file, b.file)));
  const touched = folders.filter((folder) =>
    [added, edited].some((page) => page && isWithin(folder, page.file))
  );
  const plan = [
    ...(added ? createFile(added.file, added.text) : []),
    ...(old ? editFile(fs, old[0].file, old[0].page.text, old[1]) : []),
    ...touched.flatMap((folder) => planIndex(fs, folder, records)),
  ];
  return { plan, records };
}

/** Plans a new status for the record `id`. */
export function planStatus(
  fs: FileSystem,
  folders: string[],
  id: string,
  status: KnownStatus,
): { plan: EditPlan; file: string } {
  const pages = readPages(fs, folders);
  const before = collect(pages);
  const record = recordById(before, id);
  if (record.status === status) return { plan: [], file: record.file };
  const { plan, records } = planChange(fs, folders, pages, [record, statusEdits(record, status)]);
  const { status: result, successor } = recordById(records, record.id);
  if (result !== status) {
    const cause = successor
      ? `it is superseded by ${successor.id}; remove that claim from both records first`
      : `edit ${record.file} by hand`;
    throw new UserError(`cannot make ${record.id} ${status}: ${cause}`);
  }
  return { plan, file: record.file };
}
