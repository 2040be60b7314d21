const LATIN_1 = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg " +
  "macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 " +
  "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave " +
  "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc " +
  "Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc " +
  "euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave " +
  "uacute ucirc uuml yacute thorn yuml";
const OTHERS = "amp& lt< gt> quot\" apos' ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” " +
  "bull• trade™ euro€ larr← rarr→ lpar( rpar) lowbar_ num# sol/ vert| oeligœ OEligŒ";

const ENTITIES = new Map<string, string>([
  ...LATIN_1.split(" ").map((name, at) => [name, String.fromCharCode(160 + at)] as const),
  ...OTHERS.split(" ").map((pair) => [pair.slice(0, -1), pair.slice(-1)] as const),
]);

/** A character reference such as `&ouml;` or `&#246;`. */
export const ENTITY = /&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});/;

/** A backslash escape or a character reference. */
export const ESCAPE = new RegExp(`\\\\[!-/:-@[-\`{-~]|${ENTITY.source}`, "g");

/** The character that an escape stands for. A name outside the common set stays as written. */
export function resolveEscape(escape: string): string {
  if (escape[0] === "\\") return escape[1];
  if (escape[1] !== "#") return ENTITIES.get(escape.slice(1, -1)) ?? escape;
  const code = Number(`0${escape.slice(2, -1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code).toWellFormed() : "\ufffd";
}

/** Resolves the escapes of Markdown text. */
export function unescapeMarkdown(text: string): string {
  return text.includes("\\") || text.includes("&") ? text.replace(ESCAPE, resolveEscape) : text;
}

/** Resolves the references in an HTML attribute, where a backslash is only a backslash. */
export function unescapeHtml(text: string): string {
  return text.replace(new RegExp(ENTITY, "g"), resolveEscape);
}

/** One line of Markdown that reads as `text`, in a heading, a link's label or a table cell. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<|~${]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|#$/g, "\\$&");
}

/** Resolves `%20` and its like. What is not valid UTF-8 stays as written. */
export function percentDecode(text: string): string {
  if (!text.includes("%")) return text;
  return text.replace(/(%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}
