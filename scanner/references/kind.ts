import type { Document } from "../../markdown/document.ts";
import type { Removal } from "../../project/git/removals.ts";
import type { Survey } from "../survey.ts";
import type { Miss } from "./reference.ts";
import type { KindName } from "./suspect.ts";

/**
 * What git shows of a missing target:
 * - "existed": it was there when the line was last changed;
 * - "edited": the mention is older than the removal, but the line has changed since;
 * - "nothing": it never existed, the mention came with or after the removal, or git cannot tell.
 */
export type Verdict = "existed" | "edited" | "nothing";

/** The one file that a broken reference must have meant. */
export interface Whereabouts {
  path: string;
  /** "moved": the target did. "document_moved": the way to it changed. */
  cause: "moved" | "document_moved" | "letter_case";
  /** The reference as it should be written, if that has one right answer. */
  respelled: string | undefined;
}

/** What git can tell of one miss. It is asked on first use, together with other misses. */
export interface Evidence {
  removal(): Promise<Removal | undefined>;
  verdict(): Promise<Verdict>;
  /** Its line as it was before the removal and as it is, if they differ by only a few letters. */
  retouch(): Promise<[then: string, now: string] | undefined>;
  whereabouts(): Promise<Whereabouts | undefined>;
}

/** A reason to leave a missing target alone. */
export interface Doubt<Missed extends Miss = Miss> {
  name: string;
  /** One line for `check --explain`. */
  why: string;
  /**
   * A project in which this doubt leaves something alone, which a test builds and scans. A file
   * that is null or has `movedTo` is committed with the others, and then deleted or moved.
   */
  example: Record<string, string | null | { movedTo: string } | { link: string }>;
  /** The strongest verdict that it holds against. Without one, it holds where git shows nothing. */
  despite?: "existed" | "edited";
  /** It rests on how its page has been treated, so any edit or move of the page may end it. */
  mayLapse?: true;
  applies(miss: Missed, survey: Survey, evidence: Evidence): boolean | Promise<boolean>;
}

/** One kind of reference: how it is extracted, resolved, judged and worded. */
export interface Kind<Missed extends Miss = Miss> {
  name: KindName;
  /** Whether it is checked in records, plans and reports too. */
  readsThePast?: true;
  extract(document: Document, survey: Survey): Iterable<Missed["reference"]>;
  /** Undefined when the target is there. */
  resolve(reference: Missed["reference"], document: Document, survey: Survey): Missed | undefined;
  /** Its own doubts, in the order in which they are tried. judge.ts adds those of every kind. */
  doubts: Doubt<Missed>[];
  /** What is wrong, in words that follow the target. */
  describe(miss: Missed, survey: Survey, removal: Removal | undefined): string;

  /** Loads what `extract` will need for these documents, and cannot wait for. */
  prepare?(documents: Document[], survey: Survey): Promise<void>;
  /** How the target went, where that is not simply the removal of one of its places. */
  removal?(miss: Missed, survey: Survey): Promise<Removal | undefined>;
  /** The places that it would mean if its document lay at `path`, as it once did. */
  placesFrom?(path: string, miss: Missed, survey: Survey): Missed["places"];
  /** The reference, which meant `place`, rewritten to lead to `target`. Undefined if it cannot be. */
  respell?(
    miss: Missed,
    place: Missed["places"][number],
    target: string,
    survey: Survey,
  ): string | undefined;
}
