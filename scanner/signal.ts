import type { Document } from "../markdown/document.ts";
import type { TextEdit } from "../project/text.ts";
import type { Fact } from "./facts.ts";
import type { Survey } from "./survey.ts";

export type { Survey };

/** One fact about one document. */
export interface Finding<Of extends Fact = Fact> {
  document: Document;
  /** The fields that the artifact shows, apart from `signal`. */
  fact: Of;
  /** The fact in words. */
  message: string;
  /** The one right way to mend it, if there is one. */
  repair?: TextEdit;
  /** What is mended with it: the labels that repeat a link's old path. */
  relabels?: TextEdit[];
}

/** Looks for one signal in some documents. */
export type Find<Of extends Fact = Fact> = (
  documents: Document[],
  survey: Survey,
) => Finding<Of>[] | Promise<Finding<Of>[]>;

/** One kind of fact that shows a document may be stale. */
export interface Signal<Of extends Fact = Fact> {
  name: string;
  summary: string;
  /** A fault fails a check, a warning fails a strict one, and advice fails none. */
  severity: "fault" | "warning" | "advice";
  /** Whether it is given decision records, test data and borrowed documents too. */
  readsAll?: true;
  /** Whether it is given nothing but guides that are current. */
  readsOnlyGuides?: true;
  find: Find<Of>;
  /** Loads its code ahead of need. */
  load(): Promise<unknown>;
}
