import { locator } from "../../project/locator.ts";
import { memo } from "../../project/memo.ts";
import { child, dirname, isWithin, join, stem } from "../../project/path.ts";
import { isDocument } from "../document.ts";
import { percentDecode } from "../escapes.ts";
import type { Library } from "../library.ts";
import { MAX_PATH_LENGTH } from "../routes.ts";
import type { Site } from "./generator.ts";

/** One such link is a slip. */
const MIN_LINKS = 2;
/** A habit shows early, so only this many links, documents and subfolders are looked at. */
const MAX_READ = 100;
/** A page lies at most this many folders below the root of its site. */
const MAX_DEPTH = 6;
const EXTENSIONS = [".md", ".mdx", ".markdown"];
/** The keys of front matter by which generators let a page choose its route. */
export const ROUTE_KEYS = ["slug", "id", "permalink", "url"];

/** The folders that "/" may mean for a page in `folder`. */
function possibleRoots(folder: string): string[] {
  const roots = [folder];
  while (folder !== "" && roots.length < MAX_DEPTH) roots.push(folder = dirname(folder));
  return roots;
}

/** Finds the sites that no config shows: folders whose links leave out their pages' extension. */
export class UnknownGenerators {
  readonly #locate: ReturnType<typeof locator>;

  constructor(readonly library: Library) {
    this.#locate = locator(library.fs);
  }

  /** The pages that a document links to in a way that resolves only once an extension is added. */
  #pagesLinkedBare(path: string): string[] {
    return (this.library.tryRead(path)?.links() ?? []).slice(0, MAX_READ).flatMap(({ value }) => {
      const address = percentDecode(value.replace(/[?#].*/s, ""));
      if (
        address === "" || address.length > MAX_PATH_LENGTH || address.endsWith("/") ||
        isDocument(address)
      ) return [];
      // An address from the root may start with a base, such as "/docs", that is no folder.
      const meanings = address.startsWith("/")
        ? possibleRoots(dirname(path)).flatMap((root) =>
          [address, address.replace(/^\/[^/]+(?=\/.+\/)/, "")].map((each) =>
            join(root || ".", each)
          )
        )
        : [join(dirname(path), address)];
      return meanings.filter((bare) => !bare.startsWith(".."))
        .flatMap((bare) =>
          EXTENSIONS.map((each) => bare + each).filter((page) =>
            this.#locate(page) && !this.#locate(bare)
          )
        ).slice(0, 1);
    });
  }

  #names(folder: string, kind: "file" | "folder"): string[] {
    return [...this.library.fs.list(folder) ?? []].filter((entry) => entry[1] === kind)
      .map(([name]) => child(folder, name)).sort();
  }

  readonly #linkedFrom = memo((folder: string) =>
    this.#names(folder, "file").filter(isDocument).slice(0, MAX_READ).flatMap((path) =>
      this.#pagesLinkedBare(path)
    )
  );

  /** A folder's links are its own documents', and those that join its subfolders to the rest of it. */
  #isSite(folder: string): boolean {
    const own = this.#linkedFrom(folder).length;
    if (own >= MIN_LINKS || folder === "") return own >= MIN_LINKS;
    const joining = this.#names(folder, "folder").slice(0, MAX_READ).flatMap((inner) =>
      this.#linkedFrom(inner).filter((page) => isWithin(folder, page) && !isWithin(inner, page))
    );
    return own + joining.length >= MIN_LINKS;
  }

  readonly #covering: (folder: string) => Site | undefined = memo((folder) => {
    // The root's site would cover the whole project, so it covers no subfolder.
    const above = folder.includes("/") ? this.#covering(dirname(folder)) : undefined;
    if (above || !this.#isSite(folder)) return above;
    return {
      pages: folder,
      statics: possibleRoots(folder),
      config: { fs: this.library.fs, path: "", folder, text: "" },
      isUnknown: true,
      knowsRoutes: true,
      routesOf: (file, field) => [
        ...ROUTE_KEYS.flatMap(field).flatMap((name) => [name, join(dirname(file), name)]),
        child(dirname(file), stem(file)),
      ],
    };
  });

  /** The outermost folder that the links of the document at `path` help to make a site, if any. */
  shownBy(path: string): string[] {
    const [folder, pages] = [dirname(path), this.#pagesLinkedBare(path)];
    const joins = folder.includes("/") && pages.some((page) => !isWithin(folder, page));
    return pages.length === 0 ? [] : [joins ? dirname(folder) : folder];
  }

  /** The site that the document at `path` seems to belong to. */
  of(path: string): Site | undefined {
    return this.#covering(dirname(path));
  }
}
