import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Declared } from "../../project/manifests/versions.ts";
import { isWorkingGuide } from "../audience.ts";

/** A version that a document gives for something that a manifest declares. */
export interface Pin {
  start: number;
  version: string;
  implied: Declared["implied"];
  declared: Declared[];
}

/** A version, with the operator or space before it. The name is looked up from there. */
const VERSION = /[@=" ]([~^]?v?\d{1,5}(?:\.(?:\d{1,5}|x))*)(?:-[a-z][\w.]*)?(?![\w%/:-]|[.,]\d)/g;
/** What joins a name to its version: `a@1`, `a==1`, `a = "1"`, `"a": "1"`, or prose. */
const JOINER =
  /(?:(@|==|~=)|( = (?:\{ ?version = )?")|(": ")|[*`:\]]{0,3}(?:\]\([^()]*\))?\**(?: [vV]ersion)? \(?(>=|≥)? ?)$/;
const OPEN_ENDED = /^[*`]*(\+| ?(or|and) (later|newer|higher|above|greater|up))/i;
const NOT_TODAY =
  /\b(since|before|until|prior|as of|starting|added|introduced|deprecated|removed|migrat\w*|upgrad\w*|downgrad\w*|from|older|earlier|below|legacy|previous\w*|was|were|had|dropped|no longer|not|e\.?g|example|such as|specific|if|when|will|last|changed|fixed|bug|broke\w*)\b/i;
const REQUIREMENT =
  /\b(requir\w*|need\w*|install\w*|prerequisites?|must|minimum|at least|us(e|es|ing)|built (with|on)|runs? on|stack|runtime|current|latest)\b/i;
const RUNTIME_NAMES: Record<string, string> = {
  "node.js": "node",
  nodejs: "node",
  golang: "go",
  "next.js": "next",
  "vue.js": "vue",
};

/** The versions in a document that claim to be today's. History and examples are left out. */
export function pinsIn(
  document: Document,
  lookUp: (name: string) => Declared[] | undefined,
): Pin[] {
  const pins: Pin[] = [];
  const isGuide = isWorkingGuide(document.path);
  let heading = "";
  document.blocks.forEach((block: Block, at) => {
    const { text } = block;
    if (block.kind === "heading") heading = text;
    VERSION.lastIndex = 0;
    for (let found; (found = VERSION.exec(text));) {
      const start = found.index + 1;
      const lead = text.slice(Math.max(0, start - 120), start);
      const joiner = JOINER.exec(lead);
      if (!joiner) continue;
      const isProse = !(joiner[1] ?? joiner[2] ?? joiner[3]);
      if (isProse && (block.kind === "code" || block.kind === "heading")) continue;
      const name = lastName(lead.slice(0, joiner.index)).toLowerCase();
      const declared = name === "" ? undefined : lookUp(RUNTIME_NAMES[name] ?? name);
      if (!declared) continue;
      const after = text.slice(VERSION.lastIndex, VERSION.lastIndex + 80).split("\n")[0];
      const introduction = block.kind === "code" ? document.blocks[at - 1]?.text.slice(-200) : "";
      const context = `${heading}\n${introduction}\n${
        lead.slice(lead.lastIndexOf("\n") + 1)
      }${after}`;
      if (NOT_TODAY.test(context.replace(/\bfrom ["']/g, ""))) continue;
      // A list of versions, such as "18, 20 or 22", pins none.
      if (/^\+?(,| or| and| to| ?[-–/|]+) ?[v^>=]*\d/.test(after)) continue;
      const { role } = declared[0];
      if (isProse && !(REQUIREMENT.test(context) && (isGuide || role === "runtime"))) continue;
      const isFloor = joiner[4] !== undefined || OPEN_ENDED.test(after) ||
        (isProse && /minimum|at least/i.test(context));
      pins.push({
        start: block.start + start,
        version: found[1],
        implied: isFloor ? ">=" : joiner[2] ? "^" : "",
        declared,
      });
    }
  });
  return pins;
}

function lastName(text: string): string {
  let start = text.length;
  while (start > 0 && /[\w@./-]/.test(text[start - 1])) start--;
  // In a CDN's address, the package follows the host.
  return text.slice(start).replace(/^\/\/[^/]+\/(npm\/)?/, "");
}
