import { type Document, type Excerpt, isDocument } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import type { Resolver } from "../../markdown/resolver.ts";
import { respell, respellImport } from "../../markdown/rewrite.ts";
import { baseOf } from "../../markdown/routes.ts";
import { locate } from "../../project/file_system.ts";
import { dirname, join, relative } from "../../project/path.ts";
import type { TextEdit } from "../../project/text.ts";

/** Where a path will be, and what a fragment in it will be called if that changes. */
export type Relocate = (path: string, fragment: string) => { path: string; fragment?: string };

const RST_LINKS = [
  /(?<=<)[^<>\s]+(?=>`_)/g,
  /(?<=:(?:doc|download):`(?:[^`<]{0,200}<)?)[^`<>\s]+(?=>?`)/g,
  /(?<=^[ \t]{0,20}\.\. (?:image:|figure:|include:|_[^:\n]{1,99}): )\S+/gm,
];
const TOCTREE = /^\.\. toctree::\n(?:[ \t].*\n?|\n)*/gm;

function rstDestinations(text: string): Excerpt[] {
  const excerpts = (within: string, pattern: RegExp, offset = 0): Excerpt[] =>
    [...within.matchAll(pattern)].map(({ 0: value, index }) => ({
      start: offset + index!,
      end: offset + index! + value.length,
      value,
    }));
  return [
    ...RST_LINKS.flatMap((pattern) => excerpts(text, pattern)),
    ...excerpts(text, TOCTREE).flatMap(({ value, start }) =>
      excerpts(value, /(?<=^[ \t]{1,20}|<)[^\s:<>]+(?=>?$)/gm, start)
    ),
  ];
}

/** The links in front matter, where MADR has `status: superseded by [ADR-2](0002-zinc.md)`. */
export function frontMatterLinks(document: Document): { label: Range; destination: Excerpt }[] {
  const text = document.text.slice(0, document.frontMatter.end);
  return [...text.matchAll(/\[((?:\\.|[^[\]\\\n]){0,999})\]\(([^\s()<>]{1,999})\)/g)].map(
    (link) => {
      const [start, end] = [link.index!, link.index! + link[0].length - 1];
      return {
        label: { start: start + 1, end: start + 1 + link[1].length },
        destination: document.excerpt(end - link[2].length, end),
      };
    },
  );
}

/** Unused definitions count too: a migration must not leave them to break when they are used. */
function destinationsIn(document: Document): Excerpt[] {
  if (!isDocument(document.path)) return rstDestinations(document.text);
  const defined = document.definitions.map(({ destination }) =>
    document.excerpt(destination.start, destination.end)
  );
  const stated = frontMatterLinks(document).map(({ destination }) => destination);
  const all = [...stated, ...document.links(), ...defined];
  return [...new Map(all.map((link) => [link.start, link])).values()];
}

/** The edits that keep a document's links and imports true once it lies at `home`. */
export function relinkEdits(
  document: Document,
  home: string,
  relocate: Relocate,
  resolver: Resolver,
): TextEdit[] {
  const links = destinationsIn(document).flatMap(({ start, end, value }): TextEdit[] => {
    const target = resolver.resolve(document.path, value);
    if (!target) return [];
    const [route] = target.routes;
    const { path, fragment } = relocate(route.path, target.fragment);
    const isSameWay = relative(baseOf(route.from, document.path), route.path) ===
      relative(baseOf(route.from, home), path);
    const isWithinPage = value.startsWith("#") && path === home;
    if (fragment === undefined && (isSameWay || isWithinPage)) return [];
    const written = document.text.slice(start, end);
    const way = isWithinPage
      ? ""
      : respell(fragment === undefined ? written : written.split("#")[0], route, home, path);
    return [{ start, end, text: way + (fragment ? `#${fragment}` : way === "" ? "#" : "") }];
  });
  const imports = document.imports().flatMap(({ start, end, value }): TextEdit[] => {
    const old = join(dirname(document.path), value);
    const { path } = relocate(old, "");
    const text = locate(resolver.library.fs, old) && join(dirname(home), value) !== path &&
      respellImport(value, home, path);
    return text ? [{ start, end, text }] : [];
  });
  return [...links, ...imports];
}
