import { decode, isBinary } from "../../project/encoding.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { readCollection } from "../collection.ts";
import type { Status } from "../status.ts";
import { readScopes } from "./build.ts";
import type { Scope } from "./scope.ts";
import { summaryOf } from "./summary.ts";

/** A record's scope, with all that an agent is told of it. */
export interface Brief extends Scope {
  title: string;
  status: Status;
  summary: string;
}

/** An empty or binary file, or one with a merge conflict, holds no decision that can be trusted. */
function isSound(bytes: Uint8Array): boolean {
  const text = decode(bytes);
  return !isBinary(bytes) && /\S/.test(text) && !(/^<{7} /m.test(text) && /^>{7} /m.test(text));
}

/** The briefs of the records on `pages`, which lie in `places`. Malformed ones are passed over. */
export async function briefsOf(
  pages: [path: string, bytes: Uint8Array][],
  places: string[],
  tracked: string[],
  project: Parameters<typeof readScopes>[2],
): Promise<Brief[]> {
  const sound = memoryFileSystem(pages.filter(([, bytes]) => isSound(bytes)));
  const records = readCollection(sound, places);
  return (await readScopes(records, tracked, project)).map((scope, at) => ({
    ...scope,
    areas: scope.areas.filter(({ source }) => source !== "passing"),
    title: records[at].title,
    status: records[at].status,
    summary: scope.heir === at ? summaryOf(records[at]) : "",
  }));
}
