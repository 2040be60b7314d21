import { shorten } from "../../project/text.ts";
import type { Problem } from "../check.ts";

/** Where a rule applies. `subject` is the one piece of the project's text that its words quote. */
export interface Place {
  file: string;
  line?: number;
  subject?: string;
}

/**
 * One thing that Claude Code was seen to do, which tests/e2e/setups.ts shows under the same name.
 * It is worded as "FILE:LINE fault, so Claude Code effect; remedy", with `%` for the subject.
 */
export interface Wording {
  name: string;
  fault: string;
  effect: string;
  remedy: string;
  /** Whether it is for `cc-os status` alone. */
  isRemark?: boolean;
}

/** A rule over some part of the set-up, such as one hook or one settings file. */
export interface Rule<Input> extends Wording {
  find(input: Input): Place[];
}

/** Puts a rule's words to one place. */
export function problemAt(rule: Wording, { file, line, subject = "" }: Place): Problem {
  const say = (fit: (text: string, length: number) => string): string =>
    `${fit(file, 45)}${line ? `:${line}` : ""} ` +
    `${rule.fault}, so Claude Code ${rule.effect}; ${rule.remedy}`
      .replace("%", () => fit(subject, 40));
  return { line: say(shorten), detail: say((text) => text), isRemark: rule.isRemark };
}

/** What `rules` find in `inputs`, in the order of the rules. */
export function applyRules<Input>(rules: Rule<Input>[], inputs: Input[]): Problem[] {
  return rules.flatMap((rule) =>
    inputs.flatMap((input) => rule.find(input)).map((place) => problemAt(rule, place))
  );
}
