import { pagesIn, sharedNumbers } from "../adr/file_names.ts";
import { dirname } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { adrFolders } from "../state/config.ts";
import { type Check, warnAbout } from "./check.ts";

/** Finds records that got the same number on two branches. */
export const check: Check = ({ fs, settings }) => {
  const { config } = settings();
  const files = new Set(adrFolders(fs, config).flatMap((folder) => pagesIn(fs, folder)));
  const shared = sharedNumbers([...files], config["adr.shared_numbers"]);
  return warnAbout(
    shared.map(({ number, files }) => ({
      line: `${shorten(dirname(files[0]) || ".", 40)} has ${files.length} records numbered ${
        shorten(number, 12)
      }; renumber the newer`,
      detail: `${
        files.join(" and ")
      } share ${number}; renumber one, or list it in adr.shared_numbers`,
    })),
    "No two records share a number",
  );
};
