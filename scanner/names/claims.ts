import { isFinished } from "../references/doubts/purpose.ts";
import { ordersDeletion, saysItIsGone } from "../references/doubts/wording.ts";
import { surroundingsAt } from "../references/surroundings.ts";
import type { NameMention } from "./mentions.ts";

/**
 * What the words around a name claim:
 * - "nothing": it is past matter, a sample's, or to be deleted;
 * - "gone": that it is gone or unwanted, which counts if the line has changed since it went;
 * - "exists": that the project has it.
 */
export function claimOf({ document, start, name }: NameMention): "nothing" | "gone" | "exists" {
  if (isFinished(document, start) || document.isSpilled(start)) return "nothing";
  const surroundings = surroundingsAt(document, { start, end: start + name.length });
  return ordersDeletion(surroundings) ? "nothing" : saysItIsGone(surroundings) ? "gone" : "exists";
}
