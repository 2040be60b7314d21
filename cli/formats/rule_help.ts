/** What code scanning shows beside an alert, for a reader who has never heard of cc-os. */
interface RuleHelp {
  description: string;
  /** What to do about it, in Markdown. */
  remedy: string;
}

const IGNORE = "If the line is right as it stands, add `<!-- hygiene: ignore -->` to it.";

/** The help for each signal, by its name. */
export const RULE_HELP: Record<string, RuleHelp> = {
  broken_reference: {
    description: "The document names a file, heading, import, path, scope or task that the " +
      "project does not have. A reader or a coding agent who follows it finds nothing.",
    remedy: "Point it at what replaced the target, or remove it. Where the target only moved, " +
      `\`cc-os clean --apply\` makes the edit. ${IGNORE}`,
  },
  stale_name: {
    description: "A guide names a function, type, flag, variable, key or skill that the code had " +
      "when the line was written, and has nowhere now.",
    remedy: `Use the new name, or remove the sentence if the thing is gone. ${IGNORE}`,
  },
  retired_decision: {
    description: "A guide cites a decision record that was rejected, deprecated or superseded, " +
      "and does not name its successor.",
    remedy: `Cite the record that is in force, and check that the sentence still holds. ${IGNORE}`,
  },
  version_skew: {
    description: "The document pins a version of this project, a dependency or the runtime, and " +
      "a manifest gives another.",
    remedy: `State the manifest's version, or refer the reader to the manifest. ${IGNORE}`,
  },
  churn: {
    description: "The code that the document refers to has had many commits since the document " +
      "was last edited. That is a reason to look, and no proof that it is stale.",
    remedy: "Read the document against that code, and correct what no longer holds.",
  },
  location: {
    description: "The document lies in a scratch folder, or at the root under an unusual name " +
      "with nothing linking to it. Such files are often leftover notes.",
    remedy: "Delete it if its work is done. Otherwise move it among the docs, and link to it.",
  },
  append_only_growth: {
    description: "Five or more commits have at least doubled the document while deleting next " +
      "to nothing, although it is no log.",
    remedy: "Read it through, and remove what later passages have overtaken.",
  },
  archive_ratio: {
    description: "Half or more of the document is ticked tasks, struck text, or sections headed " +
      "Done, Completed, Archive or Deprecated.",
    remedy: "Remove the finished matter, which git keeps. To keep the page as a record, put " +
      "`hygiene: frozen` in its front matter.",
  },
  frontmatter_marker: {
    description: "The document's front matter calls it draft, provisional, deprecated or " +
      "obsolete, or gives a date for expiry or review that has passed.",
    remedy: "Review the document. Then update its front matter, or remove the document.",
  },
};
