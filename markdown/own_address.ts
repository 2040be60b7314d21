import { type FileSystem, tryReadText } from "../project/file_system.ts";
import type { Remotes } from "../project/git/remotes.ts";
import { asObject, parseJson } from "../project/json.ts";
import { escapeRegExp } from "../project/text.ts";

/** The manifests that can name a project's repository. */
export const REPOSITORY_MANIFESTS = ["package.json", "Cargo.toml", "pyproject.toml"];

/** The host and path in `git@host:a/b.git`, `https://user@host/a/b` and their kin. */
const REPOSITORY_URL =
  /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?(?:www\.)?([\w-]+(?:\.[\w-]+)+)(?::\d+(?=\/))?[:/]([\w.-]+(?:\/[\w.-]+?)+?)(?:\.git)?\/?(?:#.*)?$/;
/** npm's `a/b` and `gitlab:a/b`. */
const SHORTHAND = /^(?:(github|gitlab|bitbucket):)?([\w-]+\/[\w.-]+)$/;
/** What GitHub, GitLab, Bitbucket and Gitea put between a repository and a branch. */
const VIEW = "(?:-/)?(?:blob|tree|raw|edit|blame|src)(?:/branch|/refs/heads)?";

function declaredIn(fs: FileSystem, manifest: string): string[] {
  const text = tryReadText(fs, manifest) ?? "";
  if (manifest !== "package.json") {
    return /^"?repository"? *= *["']([^"'\n]+)/im.exec(text)?.slice(1) ?? [];
  }
  const { repository } = asObject(parseJson(text));
  const { url = repository, directory } = asObject(repository);
  // With a directory, this project is only a part of that repository.
  if (typeof url !== "string" || (directory && directory !== ".")) return [];
  return [url.replace(
    SHORTHAND,
    (_, host = "github", path) => `${host}.${host === "bitbucket" ? "org" : "com"}/${path}`,
  )];
}

/** The repositories that `urls` and the root's manifests name, each as its host and its path. */
export function ownRepositories(fs: FileSystem, urls: string[]): [host: string, path: string][] {
  return [...urls, ...REPOSITORY_MANIFESTS.flatMap((name) => declaredIn(fs, name))].flatMap(
    (url) => {
      const found = url.length < 300 && REPOSITORY_URL.exec(url);
      return found ? [[found[1], found[2]]] : [];
    },
  );
}

/**
 * A pattern for the start of a web address that shows a file on the default branch of the
 * project's own repository, up to the file's path. Undefined where no repository is known.
 */
export function ownAddressPattern(fs: FileSystem, remotes: Remotes): RegExp | undefined {
  const homes = ownRepositories(fs, remotes.urls).flatMap(([host, path]) => [
    `(?:www\\.)?${escapeRegExp(`${host}/${path}`)}/${VIEW}`,
    ...(host === "github.com"
      ? [`raw\\.githubusercontent\\.com/${escapeRegExp(path)}(?:/refs/heads)?`]
      : []),
  ]);
  if (homes.length === 0) return undefined;
  const branches = [...remotes.defaultBranches, "HEAD"].map(escapeRegExp);
  return new RegExp(
    `https?://(?:${[...new Set(homes)].join("|")})/(?:${branches.join("|")})/`,
    "i",
  );
}
