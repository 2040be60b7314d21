import { countUndecodable, decode, isBinary } from "../project/encoding.ts";
import { MAX_FILE_BYTES, Unreadable } from "../project/file_system.ts";
import { UserError } from "../project/user_error.ts";
import type { Session } from "./session.ts";

/** Leaves room for the title and metadata, so that the record can be read back. */
const MAX_BODY_BYTES = MAX_FILE_BYTES / 2;

/** The text that `--body` names: a file, or stdin. */
export function readBody(argument: string, session: Session): string {
  const isStdin = argument === "-" || argument === "/dev/stdin";
  const name = isStdin ? "the body" : argument;
  const bytes = new Uint8Array(MAX_BODY_BYTES + 1);
  let length = 0;
  try {
    const source = isStdin ? Deno.stdin : Deno.openSync(session.absolute(argument));
    for (let read; length < bytes.length && (read = source.readSync(bytes.subarray(length)));) {
      length += read;
    }
  } catch {
    throw new UserError(`cannot read ${name}; name a readable file, or - for stdin`);
  }
  if (length > MAX_BODY_BYTES) {
    throw new UserError(`${name} is over the limit of 4 MiB; link to the details instead`);
  }
  if (isBinary(bytes.subarray(0, length))) throw new Unreadable(name, "binary");
  if (countUndecodable(bytes.subarray(0, length)) > 0) {
    throw new UserError(
      `${name} is not valid UTF-8, so some letters would be lost; save it as UTF-8`,
    );
  }
  return decode(bytes.subarray(0, length));
}
