import { disk, realPath } from "./disk.ts";
import { fromNative, relative } from "./path.ts";
import { findRoot } from "./root.ts";

/** Where and how cc-os was started. Plain data, so that it can be sent to a Worker. */
export interface Launch {
  /** The absolute project root, or the user's directory when there is no git project. */
  root: string;
  inGit: boolean;
  /** The user's directory, relative to the root. */
  folder: string;
  home?: string;
  /** `XDG_CONFIG_HOME`. */
  configHome?: string;
  /** `CC_OS_SUPPRESS`. */
  suppressed: string[];
  /** `CC_OS_DISABLE`. */
  disabled: boolean;
  /** `GIT_INDEX_FILE` as an absolute path, if it belongs to this repository. */
  indexFile?: string;
  /** `CLAUDE_CODE_SESSION_ATTENDED`. */
  attended?: string;
  /** `CLAUDE_CODE_ENTRYPOINT`. */
  entrypoint?: string;
  /** "codex" when Codex runs the hook. */
  client?: string;
}

const HANDED_ON =
  /^--(cwd|home|config-home|suppress|disable|index-file|attended|entrypoint|client)=(.*)$/s;

/**
 * Reads the leading `--name=value` arguments by which the launcher hands on the environment, which
 * the process itself may not read. Returns the remaining arguments too.
 */
export function readLaunch(args: string[]): [Launch, string[]] {
  const given = new Map<string, string>();
  let taken = 0;
  for (; taken < args.length; taken++) {
    const match = HANDED_ON.exec(args[taken]);
    if (!match) break;
    if (match[2] !== "") given.set(match[1], match[2]);
  }
  const start = realPath(given.get("cwd") ?? ".");
  if (start === undefined) {
    throw new Deno.errors.NotFound(
      `cannot enter "${given.get("cwd") ?? "."}"; name a folder that exists`,
    );
  }
  const home = given.has("home") ? realPath(given.get("home")!) : undefined;
  return [{
    ...projectAt(start, home),
    home,
    configHome: given.has("config-home") ? fromNative(given.get("config-home")!) : undefined,
    suppressed: given.get("suppress")?.split(",").map((name) => name.trim()) ?? [],
    disabled: given.has("disable") && !/^(0|false)$/i.test(given.get("disable")!),
    indexFile: given.get("index-file"),
    attended: given.get("attended"),
    entrypoint: given.get("entrypoint"),
    client: given.get("client"),
  }, args.slice(taken)];
}

/** The project that the absolute folder `start` lies in. */
export function projectAt(start: string, home?: string): Pick<Launch, "root" | "inGit" | "folder"> {
  const root = findRoot(disk(start), start, home);
  return { root: root ?? start, inGit: root !== undefined, folder: relative(root ?? start, start) };
}
