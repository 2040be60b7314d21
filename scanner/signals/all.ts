import type { Signal } from "../signal.ts";
import { appendOnlyGrowth } from "./append_only_growth.ts";
import { archiveRatio } from "./archive_ratio.ts";
import { brokenReference } from "./broken_reference.ts";
import { churn } from "./churn.ts";
import { frontmatterMarker } from "./frontmatter_marker.ts";
import { location } from "./location.ts";
import { retiredDecision } from "./retired_decision.ts";
import { staleName } from "./stale_name.ts";
import { versionSkew } from "./version_skew.ts";

/** Every signal, in the order in which a document's are listed. */
export const SIGNALS: Signal[] = [
  brokenReference,
  staleName,
  retiredDecision,
  versionSkew,
  churn,
  location,
  appendOnlyGrowth,
  archiveRatio,
  frontmatterMarker,
];
