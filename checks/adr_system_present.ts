import { indexIn } from "../adr/file_names.ts";
import { ABSENT_NOTE, PRESENT_NOTE } from "../adr/notes.ts";
import { adrFolders } from "../state/config.ts";
import type { Check } from "./check.ts";

/** Tells the model that decision records exist, or suggests them to the user. */
export const check: Check = ({ fs, settings }) =>
  adrFolders(fs, settings().config).some((folder) => indexIn(fs, folder))
    ? { status: "note", message: PRESENT_NOTE }
    : { status: "warn", message: ABSENT_NOTE };
