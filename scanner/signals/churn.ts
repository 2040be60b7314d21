import type { Document } from "../../markdown/document.ts";
import type { Mention } from "../../markdown/mentions.ts";
import type { Commit } from "../../project/git/history.ts";
import { memo } from "../../project/memo.ts";
import { isWithin } from "../../project/path.ts";
import { shorten } from "../../project/text.ts";
import type { ChurnFact } from "../facts.ts";
import { isCode, isGuide } from "../purpose.ts";
import { findMentioned } from "../references/path_places.ts";
import type { Find, Finding, Survey } from "../signal.ts";

/** A folder that has had more code files than this is the project at large, which always changes. */
const MAX_FILES = 50;

/** The existing files and folders that a document links to or names, apart from its own folders. */
function referredTo(document: Document, survey: Survey): string[] {
  const { resolver, mentions } = survey;
  // A bare name, or an entry point that every project has, may be anyone's, unless a guide names it.
  const isSpecific = ({ written, form }: Mention): boolean =>
    form === "code" &&
    (!/^([^/]+\/?|src\/(lib|main)\.rs)$/.test(written) || isGuide(document.path) ||
      written === "src/");
  const found = [
    ...document.links().map((link) => resolver.resolve(document.path, link.value)?.found),
    ...mentions(document).filter(isSpecific).map((mention) =>
      findMentioned(document, mention, survey)
    ),
  ];
  const paths = found.flatMap((each) => each && each.kind !== "outside" ? [each.path] : []);
  return [...new Set(paths)].filter((path) => !isWithin(path, document.path)).sort();
}

/** The code that a document refers to has changed often since the document last did. */
export const find: Find<ChurnFact> = async (documents, survey) => {
  const { repository } = survey;
  if (repository.log.extent === "none") return [];
  // This needs no history, so it is done while git is still at work.
  const referring = await repository.flatMap(
    documents.filter(({ path }) => survey.purposeOf(path) === "current"),
    (document) => [{ document, targets: referredTo(document, survey) }],
  );
  const history = await repository.log.whole();
  const commitsTo = memo((path: string): Commit[] => {
    const files = history.touched().filesAt(path).filter(isCode);
    const changes = files.length > MAX_FILES
      ? []
      : files.flatMap((file) => history.changesTo(file));
    return [...new Set(changes.map(({ commit }) => commit))];
  });
  const candidates = referring.flatMap(({ document, targets }) => {
    const edit = history.editsOf(document.path).at(0);
    if (!edit || edit.action === "deleted") return [];
    const since = (path: string): Commit[] =>
      commitsTo(path).filter(({ age }) => age < edit.commit.age);
    const paths = targets.filter((path) => since(path).length > 0)
      .sort((a, b) => since(b).length - since(a).length);
    const commits = new Set(paths.flatMap(since)).size;
    return commits >= survey.config["scan.churn_commits"]
      ? [{ document, edit, paths, commits }]
      : [];
  });
  const committedSizes = await Promise.all(
    candidates.map(({ edit }) => repository.objects.size(edit.blob)),
  );
  return candidates.flatMap(({ document, edit, paths, commits }, at): Finding<ChurnFact>[] => {
    // An edit that is not yet committed is the last edit. Checking out may have added the CRs.
    const bytes = survey.fs.read(document.path);
    const sizes = [bytes.length, bytes.filter((byte) => byte !== 13).length];
    if (!sizes.includes(committedSizes[at] ?? bytes.length)) return [];
    const day = new Date(edit.commit.seconds * 1000).toISOString().slice(0, 10);
    const named = shorten(paths[0]) + (paths.length > 1 ? ` and ${paths.length - 1} more` : "");
    const message = `${commits} commits to ${named} since its last edit on ${day}`;
    return [{ document, fact: { last_edit: day, commits_since: commits, paths }, message }];
  });
};
