import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Declared } from "../../project/manifests/versions.ts";
import { dirname, relative } from "../../project/path.ts";
import { isAgentInstructions, isWorkingGuide } from "../purpose.ts";
import { sentenceAround } from "./surroundings.ts";

/** A version that a document gives for something that a manifest declares. */
export interface Pin {
  start: number;
  version: string;
  implied: Declared["implied"];
  declared: Declared[];
}

/** A name with a version, and the text on its line around them. */
interface Mention {
  block: Block;
  /** `a@1` or `a==1`; `a = "1"`; `"a": "1"`; or "a 1" in running text. */
  form: "specifier" | "toml" | "json" | "prose";
  before: string;
  after: string;
  declared: Declared[];
}

/** A version. Digits are rare, so it is found by its first; the name is looked for backwards. */
const VERSION =
  /(\d(?<=[@=" ]([~^]?v?)\d)\d{0,4}(?:\.(?:\d{1,5}|x))*)(?:(?<=\.\d+)-[a-z][\w.]*)?(?![\w%/:-]|[.,]\d)/g;
const JOINER =
  /(?:(@|==|~=)|( = (?:\{ ?version = )?")|(": ")|[*`:\]]{0,3}(?:\]\([^()]*\))?\**(?: [vV]ersion)? \(?(>=|≥)? ?)$/;
const OPEN_ENDED = /^[*`]*(\+| ?(or|and) (later|newer|higher|above|greater|up))/i;
const NOT_TODAY =
  /\b(since|before|until|prior|as of|starting|added|introduced|deprecated|removed|migrat\w*|upgrad\w*|downgrad\w*|older|earlier|below|legacy|previous\w*|was|were|had|dropped|no longer|e\.?g|examples?|follow\w* (the )?(template|pattern)|such as|would|suppose|specific|particular|verified|tested|measured|conflicts?|consumers?|last|changed|fixed|bug|broke\w*)\b/i;
const REQUIREMENT =
  /(?<![\wà-ÿ-])(requir\w*|need\w*|install\w*|prerequisites?|must|minimum|at least|us(e|es|ing)|built (with|on)|runs? on|stack|runtime|current|latest)\b/i;
const FETCHES = /\b(install|add|i|get|import|require|from|npx|dlx|bunx|src|uses)\b|^\s*["']?$/;
/** In prose these are the servers, not the client packages of the same names. */
const SERVERS = /^(redis|postgres|mysql|mongodb|mariadb|sqlite3?|elasticsearch|memcached|docker)$/;
/** In a CDN's address, the package follows the host. */
const CDN = /^\/\/[^/]*(cdn|unpkg|esm\.|jspm)[^/]*\/(npm\/)?/;
const ALIASES = new Map([["node.js", "node"], ["nodejs", "node"], ["golang", "go"], [
  "next.js",
  "next",
], ["vue.js", "vue"]]);

function lastName(text: string): string {
  let start = text.length;
  while (start > 0 && /[\w@./-]/.test(text[start - 1])) start--;
  return text.slice(start);
}

/** Whether the document is one that would state what this manifest's project needs. */
function statesNeeds(path: string, { source, role }: Declared): boolean {
  // A site's manifest says what builds its pages, which is not what they are about.
  if (/(^|\/)(web-?site|site|www|docs?)\/[^/]+$/.test(source)) return isWorkingGuide(path);
  const depth = relative(dirname(source), path).split("/").length;
  return depth <= 2 || isAgentInstructions(path) ||
    role === "runtime" &&
      /(install|setup|start|develop|contribut|requirement)[^/]*(\/index\.\w+)?$/i.test(path);
}

/** Whether a mention claims to be today's version. `context` is its heading and introduction. */
function isClaim(
  { block, form, before, after, declared }: Mention,
  context: string,
  path: string,
): boolean {
  const words = `${context}\n${before} ${after}`;
  const isOneOfSeveral = /^\+?(,| or| and| to| ?[-–/|]+) ?[v^>=]*\d/.test(after) ||
    /^\W*v\d/.test(before);
  if (NOT_TODAY.test(words) || isOneOfSeveral || /<!--|#$/.test(before)) return false;
  if (form === "prose" && /\b(from|not|if|when|will)\b|^With /i.test(`${before} ${after}`)) {
    return false;
  }
  if (
    declared[0].role === "dependency" && !isWorkingGuide(path) && !statesNeeds(path, declared[0])
  ) return false;
  // In code, it must be something that is run or declared, and not a program's output.
  if (block.kind === "code") {
    if (block.within === "quote") return false;
    if (form === "specifier") return FETCHES.test(before);
    // Away from a guide, a manifest with other packages in it is a design or an example.
    return !/^\s*[-+]/.test(before) && (declared[0].role === "project" || isWorkingGuide(path));
  }
  if (form !== "prose") return true;
  // In parentheses, or before a name as in "Go 1.16 Modules", it dates some feature.
  if (!REQUIREMENT.test(words) || /\([^)]*$/.test(before) || /^ ([A-Z][a-z]|support)/.test(after)) {
    return false;
  }
  return declared[0].role === "runtime" ? statesNeeds(path, declared[0]) : isWorkingGuide(path);
}

/** The versions in a document that claim to be today's. History and examples are left out.
 * `lookUp("")` gives the project itself. */
export function pinsIn(
  document: Document,
  lookUp: (name: string) => Declared[] | undefined,
): Pin[] {
  const pins: Pin[] = [];
  let heading = "";
  document.blocks.forEach((block, at) => {
    const { text } = block;
    if (block.kind === "heading") heading = text.slice(0, 200);
    VERSION.lastIndex = 0;
    for (let found; (found = VERSION.exec(text));) {
      const [start, version] = [found.index - found[2].length, found[2] + found[1]];
      const lead = text.slice(Math.max(0, start - 120), start).split("\n").at(-1)!;
      const joiner = JOINER.exec(lead);
      if (!joiner) continue;
      const form = joiner[1] ? "specifier" : joiner[2] ? "toml" : joiner[3] ? "json" : "prose";
      if (form === "prose" && (block.kind === "code" || block.kind === "heading")) continue;
      const written = lastName(lead.slice(0, joiner.index));
      const name = written.toLowerCase().replace(CDN, "");
      const isOwn = form === "prose" &&
        /\b(current|latest)( stable)?( version| release)?( is)?\W*$/i.test(lead);
      const isNamed = name !== "" && !(form === "prose" && SERVERS.test(name));
      const declared = isOwn ? lookUp("") : isNamed ? lookUp(ALIASES.get(name) ?? name) : undefined;
      // "shim v2" names a protocol or a generation, not a release.
      if (
        !declared || (form === "prose" && declared[0].role === "project" && /^v?\d+$/.test(version))
      ) continue;
      const before = isOwn ? lead : lead.slice(0, joiner.index - written.length);
      const after = text.slice(VERSION.lastIndex, VERSION.lastIndex + 80).split("\n")[0];
      const introduction = block.kind === "code"
        ? document.blocks[at - 1]?.text.slice(-200)
        : sentenceAround(block, block.start + start, block.start + start)[0];
      const context = `${heading}\n${introduction}`;
      if (!isClaim({ block, form, before, after, declared }, context, document.path)) continue;
      const isFloor = joiner[4] !== undefined || OPEN_ENDED.test(after) ||
        (form === "prose" && /minimum|at least/i.test(context + before));
      const implied = isFloor ? ">=" : form === "toml" ? "^" : "";
      pins.push({ start: block.start + start, version, implied, declared });
    }
  });
  return pins;
}
