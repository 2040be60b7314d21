import type { Document } from "../../markdown/document.ts";
import { sizesAfter } from "../../project/git/blobs.ts";
import type { Commit } from "../../project/git/history.ts";
import { memo } from "../../project/memo.ts";
import { isWithin } from "../../project/path.ts";
import { shorten } from "../../project/text.ts";
import { isCode, isWorkingGuide, tellsOfThePast } from "../purpose.ts";
import { findMentioned, type PathMention } from "../references/path_mentions.ts";
import type { Finding, Signal, Survey } from "../signal.ts";

/** A folder that has had more code files than this is the project at large, which always changes. */
const MAX_FILES = 50;

/** The existing files and folders that a document links to or names, apart from its own folders. */
function referredTo(document: Document, { resolver, fs, mentions }: Survey): string[] {
  // A bare name, or an entry point that every project has, may be anyone's, unless a guide names it.
  const isSpecific = ({ written }: PathMention): boolean =>
    !/^([^/]+\/?|src\/(lib|main)\.rs)$/.test(written) || isWorkingGuide(document.path) ||
    written === "src/";
  const found = [
    ...document.links().map((link) => resolver.resolve(document.path, link.value)?.found),
    ...mentions(document).filter(isSpecific).map(({ written }) =>
      findMentioned(fs, document.path, written)
    ),
  ];
  const paths = found.flatMap((each) => each && each.kind !== "outside" ? [each.path] : []);
  return [...new Set(paths)].filter((path) => !isWithin(path, document.path)).sort();
}

/** The code that a document refers to has changed often since the document last did. */
export const churn: Signal = {
  name: "churn",
  summary: "The code it refers to has changed often since its last edit",
  severity: "advice",
  async find(documents, survey) {
    const { repository } = survey;
    if (!repository.readsHistory) return [];
    // This needs no history, so it is done while git is still at work.
    const referring = await repository.flatMap(
      documents.filter(({ path }) => !tellsOfThePast(path)),
      (document) => [{ document, targets: referredTo(document, survey) }],
    );
    const history = await repository.history;
    const commitsTo = memo((path: string): Commit[] => {
      const files = history.filesEverAt(path).filter(isCode);
      const changes = files.length > MAX_FILES
        ? []
        : files.flatMap((file) => history.changes.get(file)!);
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
    const committedSizes = await sizesAfter(history, candidates.map(({ edit }) => edit));
    return candidates.flatMap(({ document, edit, paths, commits }): Finding[] => {
      // An edit that is not yet committed is the last edit. Checking out may have added the CRs.
      const bytes = survey.fs.read(document.path);
      const sizes = [bytes.length, bytes.filter((byte) => byte !== 13).length];
      if (!sizes.includes(committedSizes.get(edit) ?? bytes.length)) return [];
      const day = new Date(edit.commit.seconds * 1000).toISOString().slice(0, 10);
      const named = shorten(paths[0]) + (paths.length > 1 ? ` and ${paths.length - 1} more` : "");
      const message = `${commits} commits to ${named} since its last edit on ${day}`;
      return [{ document, fact: { last_edit: day, commits_since: commits, paths }, message }];
    });
  },
};
