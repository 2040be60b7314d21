import { decideReminder } from "../../checks/doc_hygiene.ts";
import { same } from "../support/assert.ts";

// deno-fmt-ignore
const CASES = [
  // last check        last reminded       now                 zone                verdict
  [undefined,          undefined,          "2026-03-20T12:00", "UTC",              "due"],
  ["2026-03-06T12:01", undefined,          "2026-03-20T12:00", "UTC",              "fresh"],
  ["2026-03-06T12:00", undefined,          "2026-03-20T12:00", "UTC",              "due"],
  ["2026-01-01T00:00", "2026-03-20T00:00", "2026-03-20T23:59", "UTC",              "reminded_today"],
  ["2026-01-01T00:00", "2026-03-20T23:59", "2026-03-21T00:00", "UTC",              "due"],
  ["2026-01-01T00:00", "2026-03-20T23:59", "2026-03-21T00:00", "America/New_York", "reminded_today"],
  ["2026-01-01T00:00", "2026-03-20T14:59", "2026-03-20T15:00", "Asia/Tokyo",       "due"],
  [undefined,          "2026-11-01T04:00", "2026-11-02T04:59", "America/New_York", "reminded_today"],
];

Deno.test("the reminder is due when the check is old, once a calendar day in any time zone", () => {
  for (const [checked, reminded, now, timeZone, verdict] of CASES) {
    const at = (time) => time && new Date(`${time}Z`);
    const facts = {
      lastCheck: at(checked),
      lastReminded: at(reminded),
      now: at(now),
      thresholdDays: 14,
    };
    same(
      decideReminder(facts, (moment) => moment.toLocaleDateString("sv", { timeZone })).verdict,
      verdict,
      `${now} in ${timeZone}`,
    );
  }
});
