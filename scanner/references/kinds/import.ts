import { foldersWithInstructions } from "../../../markdown/loaded_files.ts";
import { type MissingImport, whatLoads } from "../../../markdown/loading.ts";
import { respellImport } from "../../../markdown/rewrite.ts";
import { weakMemo } from "../../../project/memo.ts";
import { dirname, join } from "../../../project/path.ts";
import type { Survey } from "../../survey.ts";
import type { Kind } from "../kind.ts";
import type { Miss } from "../reference.ts";

interface ImportMiss extends Miss, Pick<MissingImport, "meant"> {}

/** The imports that a session in any folder would miss, by their file and offset. */
const missingImports = weakMemo(({ fs, files, resolver }: Survey) => {
  const { missing } = whatLoads(fs, foldersWithInstructions(files), resolver.library.read);
  return new Map(missing.map((each) => [`${each.file}:${each.excerpt.start}`, each]));
});

/** An `@path` that Claude Code would try to load. */
export const instructionImport: Kind<ImportMiss> = {
  name: "import",
  extract: (document) =>
    // Most documents have handles and addresses, but nothing that could be a file.
    !/@(?<![a-z\d]@)(\\ |\S){0,1024}?[./]\S/.test(document.text) ? [] : document.imports()
      .map((each) => ({ ...each, value: `@${each.value}`, kind: "import", file: document.path })),
  resolve(reference, document, survey) {
    const missing = missingImports(survey).get(`${document.path}:${reference.start}`);
    return missing &&
      { reference, document, places: [{ path: missing.path }], meant: missing.meant };
  },
  doubts: [],
  describe: ({ meant }) =>
    meant
      ? `is not beside this file, so Claude Code skips it; write @${meant}`
      : "does not exist, so Claude Code skips it",
  placesFrom: (path, { reference }) => [{ path: join(dirname(path), reference.value.slice(1)) }],
  respell: ({ reference, document }, _, target) =>
    respellImport(reference.value.slice(1), document.path, target),
};
