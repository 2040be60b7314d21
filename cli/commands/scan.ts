import { realPath } from "../../project/disk.ts";
import { projectAt } from "../../project/launch.ts";
import { dirname } from "../../project/path.ts";
import { printableJson } from "../../project/text.ts";
import { toArtifact } from "../../scanner/artifact.ts";
import type { Run } from "../commands.ts";
import { print } from "../output.ts";
import { scan, scanRequest } from "../scanning.ts";
import { ReadingSession } from "../reading_session.ts";

/** The project that the first path lies in, which may be another than the user's. */
function projectFor(argument: string | undefined, session: ReadingSession): ReadingSession {
  const path = argument === undefined ? undefined : realPath(session.absolute(argument));
  if (path === undefined) return session;
  const other = projectAt(
    Deno.statSync(path).isDirectory ? path : dirname(path),
    session.launch.home,
  );
  const isOwn = other.inGit
    ? other.root === session.launch.root
    : `${path}/`.startsWith(`${session.launch.root}/`);
  return isOwn ? session : new ReadingSession({ ...session.launch, ...other });
}

export const run: Run<ReadingSession> = async (args, session) => {
  const project = projectFor(args.positionals[0], session);
  const paths = project === session
    ? args.positionals
    : args.positionals.map((argument) =>
      realPath(session.absolute(argument)) ?? session.absolute(argument)
    );
  print(printableJson(toArtifact(await scan(scanRequest(args, project, paths)))));
};
