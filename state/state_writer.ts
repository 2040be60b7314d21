import { disk } from "../project/disk.ts";
import { createDurableFile } from "../project/durable_file.ts";
import { encode } from "../project/encoding.ts";
import type { FileSystem } from "../project/file_system.ts";
import { child, dirname } from "../project/path.ts";
import { causeOf, UserError } from "../project/user_error.ts";
import { within } from "../project/waiting.ts";
import { STATE_FOLDER } from "./folder.ts";

const GITIGNORE = `${STATE_FOLDER}/.gitignore`;
const LOCK = `${STATE_FOLDER}/lock`;
const TEMP_PREFIX = ".tmp-";

/** The symlink through which a write to `.cc-os/` could leave it. Deno's flags would follow it. */
export function stateSymlink(fs: FileSystem): string | undefined {
  const kind = fs.stat(STATE_FOLDER)?.kind;
  if (kind !== "folder") return kind === "symlink" ? STATE_FOLDER : undefined;
  const entries = fs.list(STATE_FOLDER);
  const name = ["status", "dochygiene", "plan", "sessions", "cache", "lock"].find((name) =>
    entries?.get(name) === "symlink"
  );
  return name && child(STATE_FOLDER, name);
}

/** Changes files in `.cc-os/`. It exists only while the lock is held. */
export class StateWriter {
  constructor(readonly fs: FileSystem) {}

  /** Replaces a file so that a reader sees the old content or the new. */
  write(path: string, text: string): void {
    const temp = this.#native(`${STATE_FOLDER}/${TEMP_PREFIX}${Deno.pid}-${Math.random()}`);
    try {
      Deno.mkdirSync(this.#native(dirname(path)), { recursive: true });
      createDurableFile(temp, encode(text));
      Deno.renameSync(temp, this.#native(path));
    } catch (error) {
      if (this.fs.stat(temp)) Deno.removeSync(temp);
      throw cannotWrite(path, error);
    }
  }

  /** Removes a file or folder if it is there. */
  remove(path: string): void {
    try {
      if (this.fs.stat(path)) Deno.removeSync(this.#native(path), { recursive: true });
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  #native(path: string): string {
    return child(this.fs.root, path);
  }
}

function cannotWrite(path: string, error: unknown): UserError {
  return new UserError(
    `cannot write ${path} (${causeOf(error)}); check its permissions and the free space`,
  );
}

function openLock(writer: StateWriter): Deno.FsFile {
  const { fs } = writer;
  const link = stateSymlink(fs);
  if (link) {
    throw new UserError(`${link} is a symlink, and nothing is written through one; remove it`);
  }
  for (const [path, kind] of [[STATE_FOLDER, "folder"], [LOCK, "file"]]) {
    if ((fs.stat(path)?.kind ?? kind) !== kind) {
      throw new UserError(`${path} is no ${kind}; remove it`);
    }
  }
  try {
    if (!fs.stat(GITIGNORE)) writer.write(GITIGNORE, "*\n!config\n");
  } catch (error) {
    // Another first run may have written it, taken the lock and swept this one's temp file.
    if (!fs.stat(GITIGNORE)) throw error;
  }
  try {
    return Deno.openSync(child(fs.root, LOCK), { write: true, create: true });
  } catch (error) {
    throw cannotWrite(LOCK, error);
  }
}

/** Runs `work` while holding the project's lock, waiting at most `waitMs` for it. */
export async function withStateLock<Result>(
  root: string,
  work: (writer: StateWriter) => Result | Promise<Result>,
  waitMs = 10_000,
): Promise<Result> {
  const writer = new StateWriter(disk(root));
  const lock = openLock(writer);
  try {
    if (!await within(waitMs, lock.lock(true).then(() => true))) {
      throw new UserError(`another process holds ${LOCK}; wait for it or end it, then try again`);
    }
    for (const name of writer.fs.list(STATE_FOLDER)?.keys() ?? []) {
      if (!name.startsWith(TEMP_PREFIX)) continue;
      try {
        writer.remove(child(STATE_FOLDER, name));
      } catch { /* It is only litter, and its owner may just have renamed it. */ }
    }
    return await work(writer);
  } finally {
    lock.close();
  }
}
