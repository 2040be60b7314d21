// The reasons why a version that a manifest contradicts is no claim about today's project.

import type { Document } from "../../markdown/document.ts";
import { weakMemo } from "../../project/memo.ts";
import { dirname, relative } from "../../project/path.ts";
import { isGuide } from "../purpose.ts";
import { isFinished } from "../references/doubts/purpose.ts";
import type { Pin } from "./pins.ts";

/** One such reason. */
export interface Exception {
  name: string;
  /**
   * A page that this exception alone keeps from being skew, which a test scans. Unless it has a path,
   * it is the README of `kit` 3.1.0, which needs React 19 and a Redis client, and has a `kit-next`
   * and a site that is built with Vue 3.
   */
  example: string | [path: string, text: string];
  applies(pin: Pin): boolean;
}

/** The words that put a version in the past or make it an example. A test has a sentence for each. */
export const NOT_TODAY = [
  ...["since", "before", "until", "as of", "was", "previously", "older", "legacy", "no longer"],
  ...["added", "introduced", "removed", "deprecated", "upgrad", "migrat", "tested", "verified"],
  ...["e.g", "example", "specific"],
];
/** The words that make a sentence conditional or negative. */
export const NOT_PLAIN = ["if", "when", "not", "from"];
/** One of these must show that prose states what the project needs or is. */
export const STATES_A_NEED = [
  ...["requir", "prerequisite", "need", "install", "minimum", "at least"],
  ...["use", "built with", "stack", "runtime", "current", "latest"],
];

function startOfAny(cues: string[], end = ""): RegExp {
  return new RegExp(`\\b(${cues.join("|").replaceAll(".", "\\.?")})${end}`, "i");
}

const SAYS_NOT_TODAY = startOfAny(NOT_TODAY, "(e|e[ds]|ing|ion|s)?\\b");
const SAYS_NOT_PLAIN = startOfAny(NOT_PLAIN, "\\b");
const SAYS_NEED = startOfAny(STATES_A_NEED, "(e?s|ed?|ements?|ation|ing)?\\b");
const PAGE_OF_OTHER_VERSIONS =
  /migrat|upgrad|releas(e|ing)|tutorial|benchmark|licen[cs]e|\d{4}-\d\d|(^|\/)(v\d+|\d+\.[\dx]+)[./-]/i;
const SET_UP_PAGE = /(install|setup|start|develop|contribut|requirement)[^/]*(\/index\.\w+)?$/i;
const TRANSLATION = /(^|\/)(?!en\b)[a-z]{2}([-_][A-Za-z]{2,4})?\//;
const SITE_MANIFEST = /(^|\/)((web-?|docs?-)?site|www|docs?)\//;
const PART_WITH_OWN_NEEDS = /(^|\/)(examples?|samples|demos?|scripts|plugins|skills|templates)\//;
const INSTALLS = /\b(install|add|i|get|import|from|npx|dlx|bunx|src|uses)\b|^\s*["']?$/;
const UNRELEASED = /^0\.0\.0|^\d+(\.\d+)*[-.]?[a-z]/i;
const SERVERS = /^(redis|postgres|mysql|mongodb|mariadb|sqlite3?|elasticsearch|memcached|docker)$/;

/** Whether a page that is no guide would state what its manifest's project needs. */
function statesNeeds(
  { document: { path }, block, form, declared: [{ source, role }] }: Pin,
): boolean {
  if (role === "project") return form !== "prose" || SET_UP_PAGE.test(path);
  const isNear = relative(dirname(source), path).split("/").length <= 2;
  if (role === "runtime") return form === "prose" && (isNear || SET_UP_PAGE.test(path));
  return isNear && form === "specifier" && (SET_UP_PAGE.test(path) || block.kind === "code");
}

function majorOf(version: string): number {
  return Number(/\d+/.exec(version)?.[0]);
}

/** For each row of a table, the text of the rows next to it. */
const neighboursIn = weakMemo(({ blocks }: Document) =>
  new Map(
    blocks.flatMap((block, at) =>
      block.kind === "row" ? [[block, [blocks[at - 1], blocks[at + 1]]] as const] : []
    ),
  )
);

function isInTableOfVersions({ document, block, declared: [{ subject }] }: Pin): boolean {
  return !!neighboursIn(document).get(block)?.some((row) =>
    row?.kind === "row" && row.text.slice(0, 1000).toLowerCase().split(subject.toLowerCase())
      .slice(1).some((rest) => /^\W{1,4}v?\d/.test(rest))
  );
}

/** Every exception. */
export const EXCEPTIONS: Exception[] = [{
  name: "a page about other versions",
  example: ["docs/benchmarks.md", "`npm i kit@2`"],
  applies: ({ document: { path } }) => PAGE_OF_OTHER_VERSIONS.test(path) && !isGuide(path),
}, {
  name: "a page that does not state the project's needs",
  example: ["docs/peers.md", "Suppose that a button uses `react@16`."],
  applies: (pin) => !isGuide(pin.document.path) && !statesNeeds(pin),
}, {
  name: "a page of a site, whose manifest only says what builds it",
  example: ["site/docs/architecture.md", "It uses Vue 2."],
  applies: ({ document: { path }, declared: [{ source, role }] }) =>
    role !== "project" && SITE_MANIFEST.test(source) &&
    !(isGuide(path) && dirname(path) === dirname(source)),
}, {
  name: "the README of a script, plugin or example, which has needs of its own",
  example: ["scripts/translate/README.md", "It requires Node 18 or later."],
  applies: ({ document: { path }, declared: [{ source, role }] }) =>
    role === "runtime" && PART_WITH_OWN_NEEDS.test(relative(dirname(source), path)),
}, {
  name: "a translated page, whose words the other exceptions cannot read",
  example: ["docs/pt-br/instalar.md", "Por exemplo: `npm i kit@2`"],
  applies: ({ document: { path } }) => TRANSLATION.test(path) && !isGuide(path),
}, {
  name: "a skill, which speaks of libraries in general",
  example: [".agents/skills/react/AGENTS.md", "It uses React 18."],
  applies: ({ document: { path }, declared }) =>
    declared[0].role === "dependency" && /(^|\/)skills\//.test(path),
}, {
  name: "history or an example",
  example: "Since `kit@2.0.0` it boils.",
  applies: ({ heading, sentence, before, after }) =>
    SAYS_NOT_TODAY.test(`${heading} ${sentence} ${before} ${after}`),
}, {
  name: "a dated line",
  example: "- 7 April 2025: `kit@2.0.0`",
  applies: ({ before }) => /\b20\d\d\b/.test(before),
}, {
  name: "a ticked task, struck text or a sample's spill",
  example: "- [x] Publish `kit@2.0.0`",
  applies: ({ document, start }) => isFinished(document, start) || document.isSpilled(start),
}, {
  name: "a section for another version",
  example: "## With Vue 2\n\n```sh\nnpm i kit@1\n```",
  applies: ({ heading }) => /[a-z] v?\d+(\.[\dx]+)*\b(?<!step \d+)|^v\d/i.test(heading),
}, {
  name: "a condition or a denial",
  example: "If you cannot move on, install `kit@2`.",
  applies: ({ sentence }) => SAYS_NOT_PLAIN.test(sentence) || /^\s*With /.test(sentence),
}, {
  name: "one of several versions",
  example: "It runs with `kit@2` or `kit@3`.",
  applies: (pin) =>
    /^[+`*]*(,| or| and| to| ?[-–/|]+) ?[`*]*([\w.@/-]{1,40}(@|==))?[v^>=]*\d/.test(pin.after) ||
    /\d`?(,| or| and) `?$|^\W*v\d/.test(pin.before) || isInTableOfVersions(pin),
}, {
  name: "prose that states no need",
  example: "React 17 changed how events bubble.",
  applies: ({ form, block, before, heading, sentence, declared }) =>
    (form === "prose" ||
      (declared[0].role !== "project" && block.kind !== "code" && !INSTALLS.test(before))) &&
    !SAYS_NEED.test(`${heading} ${sentence}`),
}, {
  name: "a version that dates a feature",
  example: "It uses hooks (React 16).",
  applies: ({ form, before, after }) =>
    form === "prose" && (/\([^)]*$/.test(before) || /^ ([A-Z][a-z]|support)/.test(after)),
}, {
  name: "a generation, not a release",
  example: "It uses the kit v2 protocol.",
  applies: ({ form, version, declared }) =>
    form === "prose" && declared[0].role === "project" && /^v?\d+$/.test(version),
}, {
  name: "a server, not its client",
  example: "It requires Redis 5.",
  applies: ({ form, declared }) => form === "prose" && SERVERS.test(declared[0].subject),
}, {
  name: "a manifest that is ahead of the last release, or that a release tool fills in",
  example: "`npm i kit-next@3.0.0`",
  applies: ({ declared: [{ role, version }] }) => role === "project" && UNRELEASED.test(version),
}, {
  name: "a product that shares its name with a dependency, and has a far higher number",
  example: "It requires React 30.",
  applies: ({ form, version, declared: [first] }) =>
    form === "prose" && first.role === "dependency" &&
    majorOf(version) > majorOf(first.version) + 1,
}, {
  name: "output, a comment or a diff",
  example: "```\nFetching kit@2.0.0\n```",
  applies: ({ block, form, before }) =>
    /<!--|#$/.test(before) || block.kind === "code" &&
      (form === "specifier" ? !INSTALLS.test(before) : /^\s*[-+]/.test(before)),
}];
