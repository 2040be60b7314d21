import type { ParsedRecord } from "./parse_record.ts";

/** A list that is opened and not closed, or a quotation that is. `[ab]*.ts` is a glob. */
const UNCLOSED = /^\[[^\]]*$|^\[\s*["'][^]*[^\]]$|^"[^"]*$|^'[^']*$/;

function hasConflict({ page, start, end }: ParsedRecord): boolean {
  const text = page.text.slice(start, end);
  const marker = text.includes("\n>>>>>>> ") && /^<{7} /m.exec(text);
  if (!marker) return false;
  const at = start + marker.index;
  return !page.document.blocks.some((block) =>
    block.kind === "code" && block.start <= at && at < block.start + block.text.length
  );
}

/** Why what a record says cannot be trusted, with the remedy. Undefined for a sound one. */
export function malformation(record: ParsedRecord): string | undefined {
  const { page, fields, isEntry } = record;
  if (page.unreadable) return `it ${page.unreadable}`;
  if (hasConflict(record)) return "it has conflict markers; finish the merge";
  if (!isEntry && page.document.frontMatter.end === 0 && /^--- *\n[\w-]+:\s/.test(page.text)) {
    return "its front matter is never closed; end it with a line of ---";
  }
  const open = fields.find(({ key, place, start, end }) =>
    key !== "other" && key !== "title" && place === "front_matter" &&
    UNCLOSED.test(page.text.slice(start, end))
  );
  return open && `its ${open.label} opens a bracket or quote and does not close it; close it`;
}
