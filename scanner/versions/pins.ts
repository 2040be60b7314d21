import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Declared } from "../../project/manifests/versions.ts";
import { surroundingsAt } from "../references/surroundings.ts";

/** A version that a document gives for something that a manifest declares. */
export interface Pin {
  document: Document;
  block: Block;
  start: number;
  /** `a@1` or `a==1`; `a = "1"` or `"a": "1"`; or "a 1" in running text. */
  form: "specifier" | "declaration" | "prose";
  /** As written, with a `^`, `~` or `v` before it. */
  version: string;
  /** The operator that the way of writing it implies, such as ">=" for "18 or later". */
  implied: Declared["implied"];
  /** The text on its line before the name, and after the version. */
  before: string;
  after: string;
  heading: string;
  /** Its sentence, and what introduces its list, column or code block. */
  sentence: string;
  declared: Declared[];
}

/** A version. Digits are rare, so it is found by its first; the name is looked for backwards. */
const VERSION =
  /(\d(?<=[@=" ]([~^]?v?)\d)\d{0,4}(?:\.(?:\d{1,5}|x))*)(?:(?<=\.\d+)-[a-z][\w.]*)?(?![\w%/:-]|[.,]\d)/g;
/** What stands between a name and its version, in a specifier, TOML, JSON or prose. */
const JOINER =
  /(?:(@|==|~=)|( = (?:\{ ?version = )?")|(": ")|[*`:\]]{0,3}(?:\]\([^()]*\))?\**(?: [vV]ersion)? \(?(>=|≥)? ?)$/;
const OWN_VERSION = /\b(current|latest)( stable)?( version| release)?( is)?\W*$/i;
const OR_LATER = /^[*`)]*(\+| ?\(?(or|and) (later|newer|higher|above|greater|up))/i;
const AT_LEAST = /\b(minimum|at least)\b/i;
/** In a CDN's address, the package follows the host. */
const CDN = /^\/\/[^/]*(cdn|unpkg|esm\.|jspm)[^/]*\/(npm\/)?/;

function lastName(text: string): string {
  let start = text.length;
  while (start > 0 && /[\w@./-]/.test(text[start - 1])) start--;
  return text.slice(start);
}

/** The manifests that a way of writing can mean. A crate and a Python package may share a name. */
function manifestFor(
  [, specifier, toml, json]: RegExpExecArray,
  lead: string,
  operator: string,
): RegExp {
  // Poetry writes its carets out, while Cargo implies them.
  if (toml && operator) return /\.toml$/;
  if (specifier === "==" || specifier === "~=") return /pyproject\.toml$/;
  if (toml || (specifier && /\bcargo\b/.test(lead))) return /Cargo\.toml$/;
  return json || (specifier && /\b(p?npm|npx|yarn|bun)\b/.test(lead)) ? /\.jsonc?$/ : /./;
}

function impliedBy(joiner: RegExpExecArray, pin: Omit<Pin, "implied">): Pin["implied"] {
  const [, specifier, toml, , atLeast] = joiner;
  if (atLeast || OR_LATER.test(pin.after)) return ">=";
  if (pin.form === "prose") return AT_LEAST.test(`${pin.heading} ${pin.sentence}`) ? ">=" : "";
  if (specifier === "~=") return "~=";
  // To Cargo, a bare version allows every compatible one.
  return toml || /\bcargo\b/.test(pin.before) ? "^" : "";
}

/** Every version in a document that follows a name which `lookUp` knows. "" names the project. */
export function pinsIn(
  document: Document,
  lookUp: (name: string) => Declared[] | undefined,
): Pin[] {
  const pins: Pin[] = [];
  for (const block of document.blocks) {
    const { kind, text } = block;
    VERSION.lastIndex = 0;
    for (let found; (found = VERSION.exec(text));) {
      const [at, end] = [found.index - found[2].length, VERSION.lastIndex];
      const lead = text.slice(Math.max(0, at - 120), at).split("\n").at(-1)!;
      const joiner = JOINER.exec(lead);
      if (!joiner) continue;
      const form = joiner[1] ? "specifier" : joiner[2] ?? joiner[3] ? "declaration" : "prose";
      if (form === "prose" && (kind === "code" || kind === "heading")) continue;
      const name = lastName(lead.slice(0, joiner.index));
      // In "the current v2 format", the version is the format's.
      const isOwn = form === "prose" && OWN_VERSION.test(lead) &&
        !/^ (?!release|and|on)[a-z]/.test(text.slice(end, end + 9));
      const manifest = manifestFor(joiner, lead, found[2]);
      const declared = (isOwn ? lookUp("") : name ? lookUp(name.replace(CDN, "")) : [])
        ?.filter(({ source }) => manifest.test(source));
      if (!declared?.length) continue;
      const start = block.start + at;
      const around = surroundingsAt(document, { start, end: block.start + end });
      const pin = {
        document,
        block,
        start,
        form,
        version: found[2] + found[1],
        before: isOwn ? lead : lead.slice(0, joiner.index - name.length),
        after: text.slice(end, end + 80).split("\n")[0],
        heading: around.heading,
        sentence: `${around.lead} ${around.before} ${around.after}`,
        declared,
      } as const;
      pins.push({ ...pin, implied: impliedBy(joiner, pin) });
    }
  }
  return pins;
}
