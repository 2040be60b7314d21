// Remembers how the checkout stood when a turn began, and notices when it has changed.

import { isDocument } from "../../markdown/is_document.ts";
import { decode, isBinary } from "../../project/encoding.ts";
import { type FileSystem, unlessUnreadable } from "../../project/file_system.ts";
import { reflogSize } from "../../project/git/arrivals.ts";
import { readStatus, type Status } from "../../project/git/changes.ts";
import { dirname } from "../../project/path.ts";
import { compareText } from "../../project/text.ts";
import { digest, sizeIn, stampOf } from "../../project/stamp.ts";
import { UserError } from "../../project/user_error.ts";
import type { FileCopy, Turn } from "../../state/sessions.ts";
import { type AgentContext, OutOfTime } from "./context.ts";

const MAX_UNCOMMITTED = 10_000;
/** Escaped as JSON, this much text still fits in a file that cc-os will read. */
const MAX_COPIED_BYTES = 2_000_000;

/** The checkout at one moment. */
export interface Checkout {
  status: Status;
  /** The stamp of each uncommitted path. */
  stamps: Map<string, string>;
  /** Changes when any file or HEAD does. */
  digest: string;
}

/** Looks at the checkout as it is now. */
export async function readCheckout({ git, fs, inTime }: AgentContext): Promise<Checkout> {
  const status = await inTime(readStatus(git));
  // cc-os's own files are untracked until their .gitignore is written.
  const paths = [...status.uncommitted.keys()].filter((path) => !path.startsWith(".cc-os/"));
  if (paths.length > MAX_UNCOMMITTED) {
    throw new UserError(`over ${MAX_UNCOMMITTED} files are not committed; commit or ignore them`);
  }
  const stamps = new Map(paths.sort(compareText).map((path) => [path, stampOf(fs.root, path)]));
  const staged = paths.map((path) => status.uncommitted.get(path)!.staged?.id);
  // git does not see it when a folder that was left empty goes too.
  const emptied = new Set(paths.filter((path) => stamps.get(path) === "").map(dirname));
  const folders = [...emptied].filter((folder) => fs.stat(folder));
  const facts = [status.head, [...stamps], staged, folders];
  return { status, stamps, digest: digest(JSON.stringify(facts)) };
}

/** Copies the uncommitted files, documents and then the smallest first. The rest keep only a name. */
function copyUncommitted(fs: FileSystem, { stamps }: Checkout): FileCopy[] {
  let room = MAX_COPIED_BYTES;
  const inOrder = [...stamps].sort((a, b) =>
    +isDocument(b[0]) - +isDocument(a[0]) || sizeIn(a[1]) - sizeIn(b[1])
  );
  return inOrder.map(([path, stamp]) => {
    const kind = fs.stat(path)?.kind;
    if (kind === "symlink") return { path, stamp, text: fs.readLink(path), isSymlink: true };
    if (kind !== "file") return { path, stamp };
    const bytes = sizeIn(stamp) <= room ? unlessUnreadable(() => fs.read(path)) : undefined;
    if (!bytes) return { path, stamp, text: null };
    room -= bytes.length;
    return { path, stamp, text: isBinary(bytes) ? null : decode(bytes) };
  });
}

/** Takes the checkout as it is now for the start of a turn. */
export async function beginTurn(ctx: AgentContext): Promise<void> {
  const blank: Turn = { id: ctx.event.turn, began: "", seen: "", told: [], handedBack: [] };
  let checkout: Checkout;
  try {
    checkout = await readCheckout(ctx);
  } catch (error) {
    // The last turn's start must not pass for this one's.
    const turn = error instanceof OutOfTime ? { ...blank, gaveUp: true } : undefined;
    await ctx.session.update((state) => state.turn = turn);
    throw error;
  }
  const { status: { head }, digest: began } = checkout;
  await ctx.session.beginTurn(
    { ...blank, head, reflogSize: reflogSize(ctx.fs), began, seen: began },
    () => copyUncommitted(ctx.fs, checkout),
  );
}

/**
 * The turn that an event belongs to. There is none where its prompt was given in another checkout,
 * as when the agent has changed folder. A subagent may outlive the prompt that started it.
 */
export function currentTurn({ event, session }: AgentContext): Turn | undefined {
  const { turn } = session.read();
  const mayBeLater = event.name === "SubagentStart" || event.agent === "";
  return mayBeLater && event.turn && turn?.id && event.turn !== turn.id ? undefined : turn;
}
