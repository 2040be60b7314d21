import { localDay } from "../../project/dates.ts";
import { statusNamed } from "../status.ts";
import type { DecisionRecord } from "../record.ts";
import { newestIn, type Wish } from "./compose.ts";
import type { Series } from "./numbering.ts";

/** Whether `text` has each line of a body, but for its title and status, which `create` may respell. */
function holdsBody(text: string, body: string, title: string): boolean {
  const lines = new Set(text.split("\n").map((line) => line.trim()));
  return body.split("\n").map((line) => line.trim()).every((line) =>
    lines.has(line) || (/^(# |title:)/.test(line) && line.includes(title)) ||
    (line.length < 40 && statusNamed(line) !== undefined)
  );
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
    { title, status, supersedes, page },
  ) =>
    status === (wish.status ?? status) &&
    wish.supersedes.every((old) => supersedes.includes(old)) &&
    wish.appliesTo.every((glob) => page.text.includes(glob)) &&
    holdsBody(page.text, wish.body ?? "", title)
  );
}
