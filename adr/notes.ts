/** What the model is told in a project that keeps decision records. */
export const PRESENT_NOTE = [
  "This project keeps architecture decision records (ADRs).",
  "Before you make a design choice, use /os-adr:find to see what was already decided.",
  "After a lasting choice is made, record it with /os-adr:create.",
].join("\n");

/** What the user is told where there is no index, whether or not there are records. */
export const ABSENT_NOTE =
  "No index of decision records: /os-adr:init or /os-adr:migrate (silence: /os-status:snooze adr-system-present)";
