import type { Document } from "./document.ts";
import { ENTITY, unescapeHtml } from "./escapes.ts";

/** A name that a link's fragment can have, and the offset that it leads to. */
export type Anchors = Map<string, number>;

/** A heading, in Markdown or in HTML. */
export interface Heading {
  start: number;
  written: string;
  /** What a reader sees of it. */
  text: string;
}

/** The zero-width joiner, which makes one emoji of several. */
const JOINER = "\u200d";

/** GitHub's slug for a heading's text, as github-slugger computes it. */
export function slugOf(text: string): string {
  const lower = text.toLowerCase();
  const kept = /^[ -~]*$/.test(lower)
    ? lower.replace(/[^\w -]/g, "")
    : lower.replace(/[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc} -]/gu, "");
  return kept.replaceAll(" ", "-");
}

/** A document's headings, in order. */
export function headingsOf(document: Document): Heading[] {
  return [
    ...document.blocks.filter((block) => block.kind === "heading"),
    ...document.html().filter((part) => part.kind === "heading")
      .map(({ start, end }) => ({ start, text: document.text.slice(start, end) })),
  ].sort((a, b) => a.start - b.start).map(({ start, text: written }) => {
    // The references that stay unresolved are nearly all symbols, which a slug drops.
    const known = written.includes("`") || !written.includes("&")
      ? written
      : written.replace(new RegExp(ENTITY, "g"), (entity) =>
        unescapeHtml(entity) === entity ? "" : entity);
    return { start, written, text: document.plain(known.replace(/[ \t]?\n[ \t]*/g, "\n")) };
  });
}

/** The slugs of headings. One that repeats gets a number, after `separator`. */
export function slugsOf(
  headings: Heading[],
  slugify: (text: string) => string,
  separator = "-",
): Anchors {
  const anchors: Anchors = new Map();
  const repeats = new Map<string, number>();
  for (const { start, text } of headings) {
    const base = slugify(text);
    let slug = base;
    while (anchors.has(slug)) {
      repeats.set(base, (repeats.get(base) ?? 0) + 1);
      slug = `${base}${separator}${repeats.get(base)}`;
    }
    anchors.set(slug, start);
  }
  return anchors;
}

/** The `id` and `name` attributes of a document's HTML, each with its offset. */
export function htmlIdsOf(document: Document): [id: string, start: number][] {
  return document.html().filter(({ kind }) => kind === "id")
    .map(({ start, end }) => [unescapeHtml(document.text.slice(start, end)), start]);
}

/** The anchors that GitHub gives a document: its headings' slugs and its HTML ids. */
export function anchorsOf(document: Document): Anchors {
  const headings = headingsOf(document);
  const anchors = slugsOf(headings, slugOf);
  const add = (name: string, start: number): unknown =>
    anchors.has(name) || anchors.set(name, start);
  // GitHub's own pages keep the joiner that github-slugger drops, and people link to both.
  if (headings.some(({ text }) => text.includes(JOINER))) {
    const joined = slugsOf(headings, (text) => text.split(JOINER).map(slugOf).join(JOINER));
    for (const [slug, start] of joined) add(slug, start);
  }
  for (const [written, start] of htmlIdsOf(document)) {
    const id = written.replace(/^user-content-/, "");
    add(id, start);
    add(id.toLowerCase(), start);
  }
  return anchors;
}

/** The offset that a fragment leads to. GitHub also tries it in lower case. */
export function findAnchor(anchors: Anchors, fragment: string): number | undefined {
  const name = fragment.replace(/^user-content-/, "");
  return anchors.get(name) ?? anchors.get(name.toLowerCase());
}

/** Fragments that the browser or GitHub serves: the top, footnotes, a theme, text to highlight. */
export function isBuiltInFragment(fragment: string): boolean {
  return /^(|_?top|readme|start-of-content|gh-(light|dark)-mode-only|repo-content-\w+-container|(user-content-)?fn(ref)?[-:].*|[/!].*|.*:~:.*)$/is
    .test(fragment);
}

/** What all generators' slugs of one heading have in common: its letters and digits. */
export function looseSlug(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
