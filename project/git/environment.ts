// Editors and commit hooks leave variables that point git at another repository or index, or that
// change how it reads paths. The launcher unsets them. Under a plain `deno run` the process may
// neither read nor unset a variable, so each is given the value that its absence would mean.

import { disk } from "../disk.ts";
import { commonGitFolder, ownGitFolder } from "../root.ts";

/** Whether bin/cc-os started this process. It always passes `--index-file`, if only empty. */
export const IS_LAUNCHED: boolean = Deno.args.some((each) => each.startsWith("--index-file="));

/** The variables that make git read the repository at `root` as if none had been left for it. */
export function overridesFor(root: string): Record<string, string> {
  const fs = disk(root);
  const [own, common] = [ownGitFolder(fs), commonGitFolder(fs)];
  return {
    GIT_DIR: own,
    GIT_COMMON_DIR: common,
    GIT_WORK_TREE: root,
    GIT_INDEX_FILE: `${own}/index`,
    GIT_OBJECT_DIRECTORY: `${common}/objects`,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: "",
    GIT_NAMESPACE: "",
    GIT_CONFIG_PARAMETERS: "",
    GIT_DIFF_OPTS: "",
    GIT_LITERAL_PATHSPECS: "0",
    GIT_GLOB_PATHSPECS: "0",
    GIT_NOGLOB_PATHSPECS: "0",
    GIT_ICASE_PATHSPECS: "0",
  };
}
