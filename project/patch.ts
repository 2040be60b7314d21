import type { EditPlan } from "./edit_plan.ts";
import { encode, fromByteString, toByteString } from "./encoding.ts";

const CONTEXT = 3;

/** A name as git writes it in a patch. */
function quote(name: string): string {
  const bytes = toByteString(encode(name));
  const octal = (character: string): string =>
    `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return /[^ -~]|["\\]/.test(bytes) ? `"${bytes.replace(/[^ -~]|["\\]/g, octal)}"` : bytes;
}

function mark(sign: string, lines: string[]): string {
  return lines.map((line) =>
    sign + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`)
  ).join("");
}

/** Repairs keep every line in its place, so lines can be compared pair by pair. */
function hunks(before: string[], after: string[]): string {
  if (before.length !== after.length) {
    return `@@ -1,${before.length} +1,${after.length} @@\n${mark("-", before)}${mark("+", after)}`;
  }
  const ranges: [start: number, end: number][] = [];
  before.forEach((line, at) => {
    if (line === after[at]) return;
    const [start, end] = [Math.max(0, at - CONTEXT), Math.min(before.length, at + CONTEXT + 1)];
    if (ranges.length > 0 && start <= ranges.at(-1)![1]) ranges.at(-1)![1] = end;
    else ranges.push([start, end]);
  });
  return ranges.map(([start, end]) => {
    const lines = before.slice(start, end).map((line, at) =>
      line === after[start + at]
        ? mark(" ", [line])
        : mark("-", [line]) + mark("+", [after[start + at]])
    );
    return `@@ -${start + 1},${end - start} +${start + 1},${end - start} @@\n${lines.join("")}`;
  }).join("");
}

/** A plan's edits of existing files, byte for byte, as a patch that `git apply` takes. */
export function toPatch(plan: EditPlan): Uint8Array {
  const linesOf = (bytes: Uint8Array): string[] => toByteString(bytes).split(/(?<=\n)/);
  return fromByteString(
    plan.map((change) => {
      if (change.action !== "write" || !change.before) return "";
      const [a, b] = [quote(`a/${change.path}`), quote(`b/${change.path}`)];
      const end = a.includes(" ") ? "\t\n" : "\n";
      return `diff --git ${a} ${b}\n--- ${a}${end}+++ ${b}${end}${
        hunks(linesOf(change.before), linesOf(change.after))
      }`;
    }).join(""),
  );
}
