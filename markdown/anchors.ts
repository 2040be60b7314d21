import type { Document } from "./document.ts";
import { ENTITY, unescapeHtml } from "./escapes.ts";

/** A name that a link's fragment can have, and the offset that it leads to. */
export type Anchors = Map<string, number>;

/** GitHub's slug for a heading's text. */
export function slugOf(text: string): string {
  const lower = text.toLowerCase();
  const kept = /^[ -~]*$/.test(lower)
    ? lower.replace(/[^\w -]/g, "")
    : lower.replace(/[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc} -]/gu, "");
  return kept.replaceAll(" ", "-");
}

/** The anchors that GitHub gives a document: its headings' slugs and its HTML ids. */
export function anchorsOf(document: Document): Anchors {
  const anchors: Anchors = new Map();
  const repeats = new Map<string, number>();
  const headings = [
    ...document.blocks.filter((block) => block.kind === "heading"),
    ...document.html().filter((part) => part.kind === "heading")
      .map(({ start, end }) => ({ start, text: document.text.slice(start, end) })),
  ].sort((a, b) => a.start - b.start);
  for (const { start, text } of headings) {
    // The references that stay unresolved are nearly all symbols, which a slug drops.
    const known = text.includes("`") || !text.includes("&")
      ? text
      : text.replace(new RegExp(ENTITY, "g"), (entity) =>
        unescapeHtml(entity) === entity ? "" : entity);
    const base = slugOf(document.plain(known.replace(/[ \t]?\n[ \t]*/g, "\n")));
    let slug = base;
    while (anchors.has(slug)) {
      repeats.set(base, (repeats.get(base) ?? 0) + 1);
      slug = `${base}-${repeats.get(base)}`;
    }
    anchors.set(slug, start);
  }
  for (const { kind, start, end } of document.html()) {
    if (kind !== "id") continue;
    const id = unescapeHtml(document.text.slice(start, end)).replace(/^user-content-/, "");
    if (!anchors.has(id)) anchors.set(id, start);
    if (!anchors.has(id.toLowerCase())) anchors.set(id.toLowerCase(), start);
  }
  return anchors;
}

/** The offset that a fragment leads to. GitHub also tries it in lower case. */
export function findAnchor(anchors: Anchors, fragment: string): number | undefined {
  const name = fragment.replace(/^user-content-/, "");
  return anchors.get(name) ?? anchors.get(name.toLowerCase());
}

/** Fragments that the browser or GitHub serves: the top, lines, footnotes, text to highlight. */
export function isBuiltInFragment(fragment: string): boolean {
  return /^(|_?top|readme|start-of-content|repo-content-\w+-container|L\d+(C\d+)?(-L?\d+(C\d+)?)?|(user-content-)?fn(ref)?[-:].*|[/!].*|.*:~:.*)$/is
    .test(fragment);
}

/** What all generators' slugs of one heading have in common: its letters and digits. */
export function looseSlug(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The ids that a site generator adds: `{#id}`, `{: #id }`, `{/* #id *\/}` MyST's `(id)=`, a component's title. */
export function declaredIds(document: Document): string[] {
  const ids =
    /\{[^{}\n#]{0,80}#([^\s{}]{1,200})[^{}\n]{0,80}\}|^\(([^\s()]+)\)=|\b(?:id|title)="([^"\n]+)"/gm;
  return document.blocks.filter((block) => block.kind !== "code")
    .flatMap((block) => [...block.text.matchAll(ids)].map((id) => id[1] ?? id[2] ?? id[3]));
}
