import { compileGlob, nameMatcher } from "../glob.ts";
import { lazy, memo } from "../memo.ts";
import { basename, dirname } from "../path.ts";
import type { Manifests, Reader } from "./manifests.ts";
import type { Package } from "./package_json.ts";

/** The packages of a workspace, its root among them, with an index for each way to look one up. */
export class Workspace {
  constructor(
    readonly root: Package | undefined,
    readonly packages: Package[],
    /** Some member cannot be read, or lies in a submodule that is not checked out. */
    readonly isIncomplete: boolean,
  ) {}

  #index(keysOf: (member: Package) => Iterable<string>): (key: string) => Package[] {
    const pairs = lazy(() =>
      Map.groupBy(
        this.packages.flatMap((member) => [...keysOf(member)].map((key) => ({ key, member }))),
        ({ key }) => key,
      )
    );
    return memo((key: string) => pairs().get(key)?.map(({ member }) => member) ?? []);
  }

  readonly withScript = this.#index(({ scripts }) => scripts?.keys() ?? []);
  readonly withUnscopedName = this.#index(({ name }) => name ? [basename(name)] : []);
  readonly withFolderName = this.#index(({ folder }) => [basename(folder)]);
  readonly #withName = this.#index(({ name }) => name ? [name] : []);
  readonly #inFolder = this.#index(({ folder }) => [folder]);

  /** The packages whose name matches. A star also matches the slash after a scope. */
  readonly named: (pattern: string) => Package[] = memo((pattern) => {
    if (!pattern.includes("*")) return this.#withName(pattern);
    const matches = nameMatcher(pattern);
    return this.packages.filter(({ name, folder }) => matches(name ?? basename(folder)));
  });

  /** The packages whose folder matches a glob that counts from the project's root. */
  readonly at: (glob: string) => Package[] = memo((glob) => {
    if (!glob.includes("*")) return this.#inFolder(glob);
    const matches = compileGlob(glob);
    return this.packages.filter(({ folder }) => matches(folder.split("/")));
  });
}

function memberFolders(manifests: Manifests, { folder, members }: Package): string[] {
  const expand = (globs: string[]): string[] =>
    globs.flatMap((glob) => manifests.expand(folder, glob.replace(/^!/, "")));
  const excluded = new Set(expand(members!.filter((glob) => glob[0] === "!")));
  return expand(members!.filter((glob) => glob[0] !== "!")).filter((each) => !excluded.has(each));
}

/** Finds a runner's packages and workspaces, given how that runner reads one folder. */
export class Packages {
  constructor(readonly reader: Reader<Package | undefined>) {}

  /** The packages in `folder` and in those above it, nearest first. */
  above(manifests: Manifests, folder: string): Package[] {
    return manifests.upwards(this.reader, folder);
  }

  /** The workspace around `folder`. Where none is declared, every package counts, as in pnpm. */
  workspace(manifests: Manifests, folder: string): Workspace {
    const root = this.above(manifests, folder).find(({ members }) => members);
    return manifests.read(this.#readWorkspace, root?.folder ?? "");
  }

  readonly #readWorkspace: Reader<Workspace> = (manifests, top) => {
    const root = manifests.read(this.reader, top);
    const folders = root?.members
      ? memberFolders(manifests, root)
      : manifests.files().filter((file) => /(^|\/)(package|deno)\.jsonc?$/.test(file)).map(dirname);
    const packages = [...new Set([top, ...folders])]
      .flatMap((folder) => manifests.read(this.reader, folder) ?? []);
    const isIncomplete = packages.some(({ scripts }) => !scripts) ||
      !!root?.members?.some((glob) => /[{(]/.test(glob)) ||
      folders.some((each) => manifests.enter(each, "") !== undefined && manifests.isHollow(each));
    return new Workspace(root, packages, isIncomplete);
  };
}
