import { localDay } from "../../project/dates.ts";
import type { DecisionRecord } from "../record.ts";
import { isBareStatus } from "../status.ts";
import { newestIn, type Wish } from "./compose.ts";
import type { Series } from "./numbering.ts";

/** Whether `text` has each line of a body. `create` may have reworded those of its title and status. */
function holdsBody(text: string, body: string): boolean {
  const lines = new Set(text.split("\n").map((line) => line.trim()));
  return body.split("\n").map((line) => line.trim()).every((line) => {
    if (lines.has(line)) return true;
    const value = /^(?:# |\W*(?:title|status)\W+)(.*)/i.exec(line)?.[1];
    return isBareStatus(value ?? line) || (value !== undefined && text.includes(value));
  });
}

/**
 * The record that this very `create` made earlier today, if it is still the newest. The files alone
 * tell, so a request that would add anything to that record is no repeat, and gets its own.
 */
export function madeBefore(
  { fs, folder, records }: Series,
  wish: Wish,
): DecisionRecord | undefined {
  const [newest] = newestIn(folder, records);
  // Names without a number have no order within a day.
  const candidates = newest?.number ? [newest] : records.filter(({ number }) => !number);
  // A record's date is not the day of its making where the body gave it, or where it has none.
  const isOfToday = ({ date, file }: DecisionRecord): boolean =>
    date && !wish.body?.includes(date)
      ? date === wish.today
      : localDay(fs.stat(file)?.modified ?? new Date(0)) === wish.today;
  return candidates.filter(({ title }) => title === wish.title).filter(isOfToday).find((
    { status, supersedes, page },
  ) =>
    status === (wish.status ?? status) &&
    wish.supersedes.every((old) => supersedes.includes(old)) &&
    wish.appliesTo.every((glob) => page.text.includes(glob)) &&
    holdsBody(page.text, wish.body ?? "")
  );
}
