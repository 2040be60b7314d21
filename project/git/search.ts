import { fieldsOf, type Git } from "./git.ts";

/** git does not decode UTF-16, so a file with a NUL in it may hold anything. */
const NUL = String.raw`\x00`;

/**
 * The tracked files, among those that `pathspecs` match, that hold none of `patterns` on disk in any
 * letter case. A git that fails, or was built without Perl's patterns, vouches for no file.
 */
export async function filesWithout(
  git: Git,
  patterns: string[],
  pathspecs: string[],
): Promise<string[]> {
  // deno-fmt-ignore
  return fieldsOf(await git([
    "grep", "-z", "--files-without-match", "--perl-regexp", "--ignore-case", "--text", "--no-color",
    "--no-textconv", "--no-recurse-submodules",
    // Given one by one, they are found twice as fast as in one pattern.
    ...[...patterns, NUL].flatMap((pattern) => ["-e", pattern]), "--", ...pathspecs,
  ]));
}
