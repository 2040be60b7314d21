import type { Document, Excerpt, Position } from "../../markdown/document.ts";
import type { KindName } from "./suspect.ts";

/** Something that a document refers to. Its value is the target as it is written. */
export interface Reference extends Excerpt {
  kind: KindName;
  /** The path of the document. */
  file: string;
}

/** A project path that a reference could mean. */
export interface Place {
  path: string;
  /** The end of the path that a site adds to what is written, such as "/index.md". */
  implied?: string;
}

/** A reference that leads nowhere in today's tree. */
export interface Miss<Ref extends Reference = Reference, At extends Place = Place> {
  reference: Ref;
  document: Document;
  /** Where its file was looked for. None when what is missing is no file, such as a heading. */
  places: At[];
}

/** A missing target that was not reported, and the doubt that spared it. */
export interface LeftAlone extends Position {
  document: Document;
  kind: KindName;
  target: string;
  doubt: string;
  why: string;
}
