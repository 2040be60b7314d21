import { shorten } from "../../project/text.ts";
import type { Problem } from "../check.ts";

/** Where a rule applies. `subject` is the one piece of the project's text that its words quote. */
export interface Place {
  file: string;
  line?: number;
  /** Whether the file has no other line, so that a plain wording can do without the number. */
  isOnlyLine?: boolean;
  subject?: string;
  /** The whole fault, for a rule whose `fault` is just `%`. */
  words?: string;
}

/**
 * One thing that Claude Code was seen to do, which tests/e2e/setups/ shows under the same name.
 * It is worded as "FILE:LINE fault, so Claude Code effect; remedy", with `%` for the subject.
 */
export interface Wording {
  name: string;
  fault: string;
  effect: string;
  remedy: string;
  /** Whether it is for `cc-os status` alone. */
  isRemark?: boolean;
  /** Whether the effect goes without saying, so that the list in `cc-os status` leaves it out. */
  isPlain?: boolean;
}

/** A rule over some part of the set-up, such as one hook or one settings file. */
export interface Rule<Input> extends Wording {
  find(input: Input): Place[];
}

/** Puts a rule's words to one place. */
export function problemAt(rule: Wording, place: Place): Problem {
  const { fault, effect, remedy, isRemark, isPlain } = rule;
  const { file, line, isOnlyLine, subject = "", words } = place;
  const number = line ? `:${line}` : "";
  const sentence = (subject: string, outcome: string): string =>
    `${fault === "%" ? `: ${words}` : ` ${fault}`}${outcome}; ${remedy}`.replace(
      "%",
      () => subject,
    );
  const outcome = `, so Claude Code ${effect}`;
  return {
    line: shorten(file, 50) + number + sentence(shorten(subject, 40), outcome),
    detail: file + (isPlain && isOnlyLine ? "" : number) +
      sentence(subject, isPlain ? "" : outcome),
    isRemark,
  };
}

/** What `rules` find in `inputs`, in the order of the rules. */
export function applyRules<Input>(rules: Rule<Input>[], inputs: Input[]): Problem[] {
  return rules.flatMap((rule) =>
    inputs.flatMap((input) => rule.find(input)).map((place) => problemAt(rule, place))
  );
}
