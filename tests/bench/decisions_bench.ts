// What the hook adds to a Read, and how `find` grows with a chain of supersessions.

import { generate } from "./generate.ts";
import { medians, report } from "./measure.ts";
import { CC_OS, EMPTY_SCRIPT, output, scratch } from "./workspace.ts";

const RECORDS = 250;
const source = (n) => `src/module-${Math.floor(n / 50)}/file-${n}.ts`;
const recordFile = (root, n) => `${root}/docs/adr/${String(n).padStart(4, "0")}-choice.md`;

/** `session` is a shell word, so that `$$` makes every run a session that has heard nothing. */
function read(root, path, session, action = ":") {
  const event = { hook_event_name: "PostToolUse", tool_name: "Read", session_id: "%s" };
  const stdin = JSON.stringify({ ...event, tool_input: { file_path: `${root}/${path}` } });
  const script = `${action}; printf "$0\\n" ${session} | "$@" hook agent`;
  return [root, ["sh", "-c", script, stdin, ...CC_OS]];
}

function reads() {
  const root = generate(`${scratch}/decisions`, { documents: 200, files: 3000, records: RECORDS });
  for (let n = 1; n <= RECORDS; n++) {
    const text = `It holds in \`${source(n)}\` and \`${
      source(n + RECORDS)
    }\`, unlike \`old/${n}.ts\`.\n`;
    Deno.writeTextFileSync(recordFile(root, n), text, { append: true });
  }
  const works = {
    "that no record governs": read(root, source(2000), "bench"),
    "whose decision is told": read(root, source(7), "$$"),
    "whose decision is told, with no cache": read(root, source(7), "$$", "rm -rf .cc-os/cache"),
  };
  for (const [work, contender] of Object.entries(works)) {
    const told = output(...contender);
    if (told.includes("0007-choice.md") !== work.includes("told")) {
      throw new Error(`for a file ${work}, the hook said: ${told}`);
    }
    const [emptyMs, ms] = medians(work.includes("no cache") ? 5 : 51, EMPTY_SCRIPT, contender);
    report(`${RECORDS} records, reading a file ${work}`, ms, "an empty script", emptyMs, contender);
  }
}

function findInChain(length) {
  const root = `${scratch}/chain-${length}`;
  Deno.mkdirSync(`${root}/docs/adr`, { recursive: true });
  for (let n = 1; n <= length; n++) {
    const status = n < length ? `Superseded by ADR-${n + 1}` : "Accepted";
    Deno.writeTextFileSync(
      recordFile(root, n),
      `# ${n}. Keep jobs in a queue\n\nStatus: ${status}\n`,
    );
  }
  const contender = [root, [...CC_OS, "adr", "find", "queue"]];
  if (!output(...contender).startsWith(`${length} `)) {
    throw new Error("the last record is not first");
  }
  return contender;
}

export function run() {
  reads();
  const [short, long] = [2000, 8000].map(findInChain);
  const [shortMs, longMs] = medians(3, short, long);
  report("find, a chain of 8,000 supersessions", longMs, "a chain of 2,000", shortMs, long);
}
