import { pagesIn, withAlikeDigits } from "../adr/file_names.ts";
import type { SharedNumber } from "../adr/shared_numbers.ts";
import { dirname } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { adrFolders } from "../state/config.ts";
import { type Check, type Problem, warnAbout } from "./check.ts";

type SharedNumbers = typeof import("../adr/shared_numbers.ts");

const FINE = "No two records share a number";

function problemOf({ number, files }: SharedNumber): Problem {
  const [folder, digits] = [shorten(dirname(files[0]) || ".", 40), shorten(number, 12)];
  const names = files.join(" and ");
  return {
    line: `${folder} has ${files.length} records numbered ${digits}; renumber the newer`,
    detail: `${names} share ${number}; renumber one, or list it in adr.shared_numbers`,
  };
}

/** Finds records that got the same number on two branches. */
export const check: Check = async ({ fs, settings }) => {
  const { config } = settings();
  const files = [...new Set(adrFolders(fs, config).flatMap((folder) => pagesIn(fs, folder)))];
  if (withAlikeDigits(files).length === 0) return warnAbout([], FINE);
  const { sharedNumbers }: SharedNumbers = await import(
    import.meta.resolve("../adr/shared_numbers.ts")
  );
  return warnAbout(sharedNumbers(files, config["adr.shared_numbers"]).map(problemOf), FINE);
};
