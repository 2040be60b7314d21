/** Writes every byte, since one call may take only a part. */
export function writeAll(
  target: { writeSync(bytes: Uint8Array): number },
  bytes: Uint8Array,
): void {
  for (let done = 0; done < bytes.length;) {
    try {
      done += target.writeSync(bytes.subarray(done));
    } catch (error) {
      // A pipe that another program made non-blocking is full for now.
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
    }
  }
}

/** Creates a file that did not exist, never through a symlink, and waits until it is on the disk. */
export function createDurableFile(path: string, bytes: Uint8Array): void {
  const file = Deno.openSync(path, { write: true, createNew: true });
  try {
    writeAll(file, bytes);
    file.syncSync();
  } finally {
    file.close();
  }
}

/** Gives the file `to` the mode of `from`, and its owner where that is allowed. */
export function copyOwnership(from: string, to: string): void {
  const { mode, uid, gid } = Deno.statSync(from);
  if (mode === null || Deno.build.os === "windows") return;
  try {
    Deno.chownSync(to, uid, gid);
  } catch { /* Only root may give a file away, and only root needs to. */ }
  Deno.chmodSync(to, mode & 0o7777);
}
