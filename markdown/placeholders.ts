import { ENTITY } from "./escapes.ts";

const FORMS = [
  /\{[^{}]*\}|\{[{%]|<[^<>]*>|\$[({A-Z]|%[A-Z_]{3,}%|%s\b|^__[A-Z_]+__$/, // What a template or script fills in.
  /^@\w*\/|^~/, // A bundler's alias, and a home folder.
  /^([A-Z]+_){0,5}(URL|LINK|PAGE|TODO|TBD)(_[A-Z]+){0,5}$|^(…|\.\.\.)$/, // A blank for the whole of it.
  /\b(xxx+|XXX+|NNNN)\b|^\/abs(olute)?\/path\//, // A blank for a part.
  ENTITY, // One that is left is unknown here, so the name that it spells is too.
];
const PLACEHOLDER = new RegExp(FORMS.map(({ source }) => source).join("|"));

/** Whether a destination stands for one that somebody, or something, has yet to fill in. */
export function isPlaceholder(destination: string): boolean {
  return PLACEHOLDER.test(destination);
}
