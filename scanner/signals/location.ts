import { type Document, isDocument } from "../../markdown/document.ts";
import { isAgentInstructions } from "../../markdown/instruction_files.ts";
import { encodePath } from "../../markdown/rewrite.ts";
import { tryReadText } from "../../project/file_system.ts";
import { dirname, join, stem } from "../../project/path.ts";
import { escapeRegExp } from "../../project/text.ts";
import type { LocationFact } from "../facts.ts";
import { findMentioned } from "../references/path_places.ts";
import type { Find, Finding, Survey } from "../signal.ts";

const SCRATCH = /(?:^|\/)(tmp|scratch|drafts|wip|old)\//i;
const CONVENTIONAL = new RegExp(
  "^(readme|index|home|summary|404|licen[cs]e.*|unlicense|copying|copyright|notices?|patents|third.?party.*|" +
    "authors|contribut(ing|ors)|maintain(ers?|ing)|(code)?owners|credits|thanks|acknowledge?ments|adopters|users|" +
    "sponsors|backers|funding|attributions?|(.*[-_])?cla|citation|dco|code.of.conduct|conduct|governance|.*(charter|policy)|security(.contacts)?|support|" +
    "privacy|terms.*|trademarks?|change.?log|changes|history|news|releas(e|es|ing|e.notes)|versioning|" +
    "breaking.changes|upgrad(e|ing)|migrati(on|ng)|deprecat(ed|ions)|roadmap|todo|faqs?|troubleshooting|glossary|" +
    "install(ation)?|setup|usage|quick.?start|getting.started|build(ing)?|develop(ment|ing|ers?)|hacking|" +
    "onboarding|testing|deploy(ment|ing)?|architecture|design|api|spec|(code.)?style(.?guide)?|conventions|context|skill|review|" +
    ".*template|llms.*|_sidebar|_navbar)([._-][a-z]{2}([-_][a-z]{2,4})?|[-_](mit|apache|bsd).*)?$",
  "i",
);

function refersTo(document: Document, path: string, survey: Survey): boolean {
  const { resolver, mentions } = survey;
  return new RegExp(`/blob/[\\w.-]+/${escapeRegExp(path)}`).test(document.text) ||
    document.links().some(({ value }) =>
      resolver.resolve(document.path, value)?.found?.path === path
    ) ||
    mentions(document).some((mention) => findMentioned(document, mention, survey)?.path === path) ||
    document.imports().some(({ value }) => join(dirname(document.path), value) === path);
}

function isLinked(path: string, survey: Survey): boolean {
  const { fs, resolver } = survey;
  const spellings = [stem(path), encodePath(stem(path)), encodeURI(stem(path))];
  return survey.aliasesOf(path).length > 0 || survey.files.some((file) => {
    if (fs.stat(file)?.kind === "symlink") return false;
    // A manifest or config at the root may name it, as a package's readme or a site's page.
    if (!isDocument(file)) {
      return /^[^/]+\.(json|toml|ya?ml)$/.test(file) && !/lock/.test(file) &&
        !!tryReadText(fs, file)?.includes(path);
    }
    const other = file === path ? undefined : resolver.library.tryRead(file);
    return other !== undefined && spellings.some((each) => other.text.includes(each)) &&
      refersTo(other, path, survey);
  });
}

/** A document lies where work in progress gets left. */
export const find: Find<LocationFact> = (documents, survey) =>
  survey.repository.flatMap(documents, (document): Finding<LocationFact>[] => {
    const { path } = document;
    const scratch = SCRATCH.exec(path)?.[1];
    if (scratch) {
      return [{
        document,
        fact: { where: "scratch_folder" },
        message: `lies in the scratch folder ${scratch}/`,
      }];
    }
    const isPage = document.frontMatter.end > 0 && survey.resolver.sites.of(path) !== undefined;
    if (
      path.includes("/") || isPage || CONVENTIONAL.test(stem(path)) ||
      isAgentInstructions(path) || isLinked(path, survey)
    ) return [];
    return [{
      document,
      fact: { where: "stray_root" },
      message: "lies at the root, and no document links to it",
    }];
  });
