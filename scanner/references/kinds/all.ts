import type { Kind } from "../kind.ts";
import { anchor } from "./anchor.ts";
import { command } from "./command.ts";
import { glob } from "./glob.ts";
import { instructionImport } from "./import.ts";
import { link } from "./link.ts";
import { path } from "./path.ts";

/** Every kind of reference. */
export const KINDS: Kind[] = [link, anchor, instructionImport, path, glob, command];
