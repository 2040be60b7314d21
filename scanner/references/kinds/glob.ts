import type { DecisionRecord } from "../../../adr/record.ts";
import { appliesTo } from "../../../adr/scopes/applies_to.ts";
import { patternMatcher } from "../../../adr/scopes/scope.ts";
import { isInForce } from "../../../adr/scopes/succession.ts";
import type { Document, Excerpt } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { realPart } from "../../../markdown/mentions.ts";
import { anyOf, type Search } from "../../../project/git/removals.ts";
import { child, isWithin, join, leavesRoot, relative } from "../../../project/path.ts";
import { splitList } from "../../../state/config.ts";
import type { Survey } from "../../survey.ts";
import { isSettled } from "../doubts/settled.ts";
import type { Doubt, Kind } from "../kind.ts";
import type { Miss, Place, Reference } from "../reference.ts";

/** The folder before a scope's first wildcard, and the folder that the scope counts from. */
interface ScopePlace extends Place {
  base?: string;
}

type GlobMiss = Miss<Reference, ScopePlace>;

function scopesOfRule({ frontMatter, text }: Document): Excerpt[] {
  return frontMatter.fields.filter(({ key }) => /^(paths|globs|applyto)$/.test(key))
    .flatMap((field) => {
      let end = field.start;
      return field.values.flatMap(splitList).flatMap((written) => {
        const value = written.trim().replace(/^["']|["']$/g, "");
        const offset = text.slice(end, field.end).indexOf(value);
        if (offset < 0) return [];
        end += offset + value.length;
        return [{ start: end - value.length, end, value }];
      });
    });
}

/** The records in force of each scan that needs them, by their file. */
const recordsInForce = new WeakMap<Survey, Map<string, DecisionRecord[]>>();

function mayHaveScopes({ path, text }: Document, survey: Survey): boolean {
  return survey.purposeOf(path) === "record" && /applies.to/i.test(text);
}

function scopesOfRecord(document: Document, survey: Survey): Excerpt[] {
  if (!mayHaveScopes(document, survey)) return [];
  return recordsInForce.get(survey)!.get(document.path)?.flatMap(appliesTo) ?? [];
}

/** A rule in a package's own dot folder may count from that package, or from the root. */
function basesOf(documentPath: string): string[] {
  return [...new Set([/^(.+?)\/\.[^/]+\//.exec(documentPath)?.[1] ?? "", ""])];
}

/** From each base, the folder that holds all that a scope could match, and the test for a file. */
function readingsOf(
  glob: string,
  { path }: Document,
): { top: string; matches(file: string): boolean }[] {
  const [folder, matches] = [join(".", realPart(glob.replace(/[?[]/, "*"))), patternMatcher(glob)];
  return basesOf(path).map((base) => ({
    top: join(base, folder),
    matches: (file) => matches(file.slice(child(base, "").length)),
  }));
}

/** The search for the files that a scope matched. */
function matching(glob: string, document: Document): Search {
  const readings = readingsOf(glob, document);
  return {
    key: `${basesOf(document.path)} ${glob}`,
    pick: (index) => readings.flatMap(({ top, matches }) => index.filesAt(top).filter(matches)),
  };
}

/** Folders that are never scanned may hold what a scope matches, so git's list counts too. */
function matchesAnything(glob: string, document: Document, survey: Survey): boolean {
  const { tracked, isElsewhere } = survey.repository;
  return readingsOf(glob, document).some(({ top, matches }) =>
    tracked.filesAt(top).some((file) =>
      matches(file) && (survey.fs.stat(file) || isElsewhere(file))
    ) ||
    survey.index().filesAt(top).some(matches)
  );
}

const neverMatched: Doubt<GlobMiss> = {
  name: "never_matched",
  why: "git shows no file that the scope ever matched, so it may be waiting for one.",
  example: { ".claude/rules/api.md": '---\npaths: ["**/*.proto"]\n---\n' },
  despite: "existed",
  applies: async (_miss, _survey, evidence) => await evidence.removal() === undefined,
};

/** A scope without the extension that it ends in. */
function stemOf(glob: string): string {
  return glob.replace(/\.\w+$/, "");
}

const oneOfSeveralTypes: Doubt<GlobMiss> = {
  name: "one_of_several_types",
  why: "The rule lists the types of file that it is for, wherever and whenever there are any.",
  example: {
    ".claude/rules/web.md": '---\npaths: ["*.ts", "*.tsx"]\n---\n',
    "a.ts": "",
    "b.tsx": null,
  },
  despite: "existed",
  async applies({ reference: { value }, document }, survey, evidence) {
    const isListedWithAnother = (realPart(value) === "" || value.includes("**/*.")) &&
      scopesOfRule(document).some((other) =>
        other.value !== value && stemOf(other.value) === stemOf(value) &&
        matchesAnything(other.value, document, survey)
      );
    return isListedWithAnother && isSettled(await evidence.removal(), survey);
  },
};

/** The scope of a rule, or of a record in force, that once matched files and now matches none. */
export const glob: Kind<GlobMiss> = {
  name: "glob",
  readsThePast: true,
  async prepare(documents, survey) {
    if (!documents.some((document) => mayHaveScopes(document, survey))) return;
    const records = (await survey.records()).filter(isInForce);
    recordsInForce.set(survey, Map.groupBy(records, ({ file }) => file));
  },
  extract: (document, survey) =>
    (isAgentInstructions(document.path) ? scopesOfRule(document) : scopesOfRecord(document, survey))
      .filter(({ value }) => value !== "" && value[0] !== "!" && !leavesRoot(join(".", value)))
      .map((scope) => ({ ...scope, kind: "glob", file: document.path })),
  resolve(reference, document, survey) {
    if (matchesAnything(reference.value, document, survey)) return undefined;
    const places = basesOf(document.path)
      .map((base) => ({ base, path: join(base || ".", realPart(reference.value)) }));
    return { reference, document, places: places.filter(({ path }) => !survey.locate(path)) };
  },
  async removal({ reference, document, places }, { removals }) {
    const last = await removals.latest(matching(reference.value, document));
    // Where the whole folder went, it is the folder that can be followed.
    const folder = last && places.find(({ path }) => isWithin(path, last.path));
    return folder ? await removals.latest(anyOf([folder.path])) : last;
  },
  doubts: [neverMatched, oneOfSeveralTypes],
  describe: () => "no longer matches any file",
  respell({ reference: { value, start, end }, document }, { base }, target, survey) {
    if (base === undefined || start === end || /[^\w./@+-]/.test(target)) return undefined;
    const [real, way] = [realPart(value), relative(base, target)];
    const mended = /^(\.?\/)?/.exec(value)![0] + way + (real.endsWith("/") ? "/" : "") +
      value.slice(real.length);
    return !leavesRoot(way) && matchesAnything(mended, document, survey) ? mended : undefined;
  },
};
