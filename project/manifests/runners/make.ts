import { dirname, resolve } from "../../path.ts";
import { type Makefile, readMakefile } from "../makefile.ts";
import type { Manifests } from "../manifests.ts";
import { best, missing, type Runner, RUNS, unknown } from "../runner.ts";

const NAMES = ["GNUmakefile", "makefile", "Makefile"];
/** Where one of these lies, a makefile may be written before make runs. */
const GENERATORS = ["CMakeLists.txt", "Makefile.am", "Makefile.in", "Makefile.PL", "configure"];

/** A list of the folder's makefile, if it has one. Undefined when that is yet to be generated. */
function makefilesIn(manifests: Manifests, folder: string): string[] | undefined {
  const file = manifests.fileIn(folder, NAMES);
  return file ? [file] : manifests.fileIn(folder, GENERATORS) ? undefined : [];
}

function load(manifests: Manifests, file: string): Makefile {
  return readMakefile(manifests, [file], dirname(file), []);
}

/** GNU make, the one runner that does not look for its manifest in the folders above. */
export const make: Runner = {
  program: "make",
  noun: "target",
  manifest: "Makefile",
  files: ["*akefile", "*akefile.*", "*.mk", "*.make", "CMakeLists.txt", "configure"],
  then: "tasks",
  options: {
    folder: "-C --directory",
    file: "-f --file --makefile",
    flag: "-j --jobs -l -s --silent --quiet -k --keep-going -B --always-make -n --dry-run " +
      "-e -i -r -R -w --no-print-directory -O --output-sync --trace -d --debug",
  },
  load,
  run(task, { options, variables }, folder, manifests) {
    const files = options.file ?? manifests.read(makefilesIn, folder);
    if (files === undefined) return unknown("unreadable_manifest");
    if (files.length === 0) return missing("manifest", task);
    const makefile = options.file
      ? readMakefile(manifests, files, folder, variables)
      : manifests.read(load, files[0]);
    const outcome = makefile.targets.lookUp(task);
    if (outcome.status === "runs") return outcome;
    // make is content with a file that exists, and has rules of its own to make one from a source.
    const stems = [task, task.replace(/\.\w+$/, "")];
    const sources = [task, ...stems.flatMap((stem) => makefile.suffixes.map((end) => stem + end))];
    const hasSource = [folder, ...makefile.sourceFolders]
      .some((each) => sources.some((source) => manifests.locate(resolve(each, source))));
    if (hasSource) return RUNS;
    if (variables.length === 0) return outcome;
    return best([outcome, readMakefile(manifests, files, folder, variables).targets.lookUp(task)]);
  },
};
