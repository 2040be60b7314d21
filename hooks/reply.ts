import type { Outcome } from "../checks/runner.ts";
import { encode } from "../project/encoding.ts";
import { shorten } from "../project/text.ts";

const MAX_REPLY_BYTES = 2000;

/** Each line names its check, since that name is what snoozes it. */
function bannerLine({ name, message }: Outcome, length: number): string {
  const line = shorten(message, length);
  return line.includes(name) ? line : `${line} [${name}]`;
}

/** The one JSON object that Claude Code reads, or "" when there is nothing to say. */
export function formatReply(warnings: Outcome[], notes: Outcome[]): string {
  if (warnings.length + notes.length === 0) return "";
  for (let length = 200;; length = Math.floor(length * 0.8)) {
    const context = notes.map(({ message }) => message.slice(0, length * 5)).join("\n");
    const reply = JSON.stringify({
      systemMessage: warnings.map((warning) => bannerLine(warning, length)).join("\n") || undefined,
      hookSpecificOutput: context
        ? { hookEventName: "SessionStart", additionalContext: context }
        : undefined,
    });
    if (encode(reply).length < MAX_REPLY_BYTES || length < 10) return reply + "\n";
  }
}
