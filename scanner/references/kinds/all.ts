import type { Kind } from "../kind.ts";
import { command } from "./command.ts";
import { COMMON_KINDS } from "./needed.ts";

/** Every kind of reference. */
export const KINDS: Kind[] = [...COMMON_KINDS, command];
