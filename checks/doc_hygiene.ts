import { count } from "../project/text.ts";
import type { Check } from "./check.ts";
import { decideReminder } from "./reminder.ts";

/** Reminds the user to check the docs. It never scans. */
export const check: Check = ({ now, settings, state }) => {
  const { verdict, age } = decideReminder({
    lastCheck: state().timestamp("last_check", now),
    lastReminded: state().timestamp("last_reminded", now),
    now,
    thresholdDays: settings().config["reminder.days"],
  });
  const when = age === undefined
    ? "never checked"
    : `last checked ${age === 0 ? "within a day" : `${count(age, "day")} ago`}`;
  if (verdict === "due") {
    return { status: "warn", message: `Docs were ${when}: /os-doc-hygiene:check` };
  }
  return {
    status: "ok",
    message: `Docs were ${when}${verdict === "fresh" ? "" : "; reminded today"}`,
  };
};
