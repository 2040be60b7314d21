import { join } from "../../project/path.ts";
import { shorten } from "../../project/text.ts";
import type { BrokenReferenceFact } from "../facts.ts";
import type { Finding } from "../signal.ts";
import type { Survey } from "../survey.ts";
import type { Evidence, Kind } from "./kind.ts";
import { relabel } from "./labels.ts";
import type { Miss } from "./reference.ts";

const CAUSES = {
  moved: "moved to",
  document_moved: "broke when this document moved; it meant",
  letter_case: "has the wrong letter case; it is",
};

function fromTheRoot(respelled: string | undefined): string {
  return `, counted from the root${respelled ? `; write ${shorten(respelled, 120)}` : ""}`;
}

/** Words a fault: what is wrong, where its target went, and how to mend it. */
export async function toFinding(
  miss: Miss,
  kind: Kind,
  evidence: Evidence,
  survey: Survey,
): Promise<Finding<BrokenReferenceFact>> {
  const { document, reference } = miss;
  const { start, end, value } = reference;
  const fact = { kind: kind.name, ...document.position(start), target: value };
  const subject = `${kind.name} ${shorten(value, 120)}`;
  const found = await evidence.whereabouts();
  if (!found) {
    const removal = await evidence.removal();
    const message = `${subject} ${kind.describe(miss, survey, removal)}`;
    if (removal?.commit === undefined) return { document, fact, message };
    return {
      document,
      fact: { ...fact, removed_in: removal.commit },
      message: `${message} (removed in ${removal.commit.slice(0, 7)})`,
    };
  }
  const { path, cause, respelled: text } = found;
  // A relative link may be spelled like the path from the root to which it should lead.
  const isAlike = join(value.replace(/^@|[?#].*/gs, "")) === path;
  const finding = {
    document,
    fact: cause === "moved" ? { ...fact, moved_to: path } : { ...fact, found_at: path },
    message: `${subject} ${CAUSES[cause]} ${path}${isAlike ? fromTheRoot(text) : ""}`,
  };
  if (text === undefined || text === document.text.slice(start, end)) return finding;
  const relabels = kind.name === "link" ? relabel(document, reference, text) : [];
  return { ...finding, repair: { start, end, text }, relabels };
}
