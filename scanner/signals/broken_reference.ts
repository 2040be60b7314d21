import { shorten } from "../../project/text.ts";
import { withoutAfterthoughts } from "../references/afterthoughts.ts";
import { brokenCommands } from "../references/commands.ts";
import { brokenImports } from "../references/imports.ts";
import { brokenLinks } from "../references/links.ts";
import { doubtPathsInCode } from "../references/made_by_code.ts";
import { ManifestFinder } from "../references/manifest_finder.ts";
import { brokenPaths } from "../references/paths.ts";
import type { Suspect } from "../references/suspect.ts";
import { findWhereabouts, type Whereabouts } from "../references/whereabouts.ts";
import type { Finding, Signal, Survey } from "../signal.ts";

const CAUSES = {
  moved: "moved to",
  document_moved: "broke when this document moved; it meant",
  letter_case: "has the wrong letter case; it is",
};

function isCertain(
  { document, needsProof, value }: Suspect,
  found: Whereabouts | undefined,
  { resolver }: Survey,
): boolean {
  if (!found) return !needsProof;
  // A site's page that became a template is now built from it, at its old address.
  const becameTemplate = /templates?\//i.test(found.path) &&
    !/template/i.test(value + document.path);
  return !(becameTemplate && resolver.sites.of(document.path));
}

function toFinding(
  { document, kind, start, end, value, problem }: Suspect,
  found?: Whereabouts,
): Finding {
  const place = found && { [found.cause === "moved" ? "moved_to" : "found_at"]: found.path };
  return {
    document,
    fact: { kind, ...document.position(start), target: value, ...place },
    message: `${kind} ${shorten(value, 120)} ${
      found ? `${CAUSES[found.cause]} ${found.path}` : problem
    }`,
    repair: found?.respelled === undefined ? undefined : { start, end, text: found.respelled },
  };
}

/** The one signal that is a fault: a reference that surely leads nowhere. */
export const brokenReference: Signal = {
  name: "broken_reference",
  summary: "A link, anchor, import, path or command leads nowhere",
  severity: "fault",
  readsRecords: true,
  async find(documents, survey) {
    const current = documents.filter(({ path }) => !survey.isRecord(path));
    const manifests = new ManifestFinder(survey);
    const { repository, config } = survey;
    const links = await repository.flatMap(documents, (document) => brokenLinks(document, survey));
    const commands = await repository.flatMap(
      current,
      (document) => brokenCommands(document, manifests),
    );
    const imports = brokenImports(current, survey);
    const history = await repository.history;
    const missing = await repository.flatMap(
      current,
      (document) => brokenPaths(document, survey, history),
    );
    const paths = await doubtPathsInCode(
      await withoutAfterthoughts(missing, history),
      repository.git,
    );
    const suspects = [...links, ...imports, ...paths, ...commands]
      .filter(({ kind }) => !config["scan.disabled_signals"].includes(kind));
    const found = await findWhereabouts(suspects, survey.fs, history);
    return suspects.filter((suspect) => isCertain(suspect, found.get(suspect), survey))
      .sort((a, b) => a.start - b.start)
      .map((suspect) => toFinding(suspect, found.get(suspect)));
  },
};
