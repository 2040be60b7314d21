import type { Document, Excerpt } from "../../markdown/document.ts";

/** The kinds of reference that can be broken. */
export const REFERENCE_KINDS = ["link", "anchor", "import", "path", "command"] as const;

/** A reference that leads nowhere. Its value is the `target` of the artifact. */
export interface Suspect extends Excerpt {
  document: Document;
  kind: typeof REFERENCE_KINDS[number];
  /** What is wrong, in words that follow the target. */
  problem: string;
  /** For a missing file, what the reference could mean if its document were at `path`. */
  meanings?(path: string): Meaning[];
  /** Set where the reference is a fault only if its file is found elsewhere. */
  needsProof?: boolean;
}

/** One path that a reference could mean. */
export interface Meaning {
  path: string;
  /** The reference, rewritten in its own style to lead to `target`. Undefined if it cannot be. */
  respell(target: string): string | undefined;
}
