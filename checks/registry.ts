import type { Timestamp } from "../state/state_store.ts";
import type { Check } from "./check.ts";

/** A check is loaded on demand, so that one that fails to import takes no other with it. */
export interface Registered {
  name: string;
  load(): Promise<{ check: Check }>;
  /** A file of an older layout that silences it. */
  legacySuppress?: string;
  /** The timestamp to set when its warning is shown. */
  shownAt?: Timestamp;
}

/** Every check, in the order of the banner. */
export const REGISTRY: Registered[] = [
  { name: "settings-valid", load: () => import("./settings_valid.ts") },
  { name: "hook-commands", load: () => import("./hook_commands.ts") },
  { name: "instruction-imports", load: () => import("./instruction_imports.ts") },
  { name: "agent-files", load: () => import("./agent_files.ts") },
  { name: "adr-numbers", load: () => import("./adr_numbers.ts") },
  {
    name: "adr-system-present",
    load: () => import("./adr_system_present.ts"),
    legacySuppress: ".os-adr/suppress",
  },
  { name: "doc-hygiene", load: () => import("./doc_hygiene.ts"), shownAt: "last_reminded" },
];
