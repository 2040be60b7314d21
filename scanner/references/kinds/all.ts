import type { Kind } from "../kind.ts";
import { command } from "./command.ts";
import { glob } from "./glob.ts";
import { COMMON_KINDS } from "./needed.ts";
import { path } from "./path.ts";

/** Every kind of reference. */
export const KINDS: Kind[] = [...COMMON_KINDS, path, glob, command];
