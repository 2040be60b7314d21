// What an agent hears of the decisions that govern the files it touches.

import type { Brief } from "../../adr/scopes/brief.ts";
import { readBriefs } from "../../adr/scopes/cached_briefs.ts";
import { citingText } from "../../adr/scopes/citing_text.ts";
import { ScopeIndex } from "../../adr/scopes/scope_index.ts";
import { encode } from "../../project/encoding.ts";
import type { FileSystem } from "../../project/file_system.ts";
import type { Git } from "../../project/git/git.ts";
import type { Launch } from "../../project/launch.ts";
import { relative } from "../../project/path.ts";
import { count, printable } from "../../project/text.ts";
import type { Config } from "../../state/config.ts";
import { shellWord } from "./shell_word.ts";

const MAX_RECORDS = 3;
/** How many bytes each piece of the project's text may take. A whole reply stays under 1,800. */
const BYTES = { title: 110, file: 130, summary: 240, touched: 80, command: 120 };
/** White space, controls and invisible marks, but not the joiners that some scripts are spelled with. */
const UNSEEN = /(?:(?![\u200c\u200d])[\s\p{Cc}\p{Cf}])+/gu;

/** The project's text as one quoted line of at most `limit` bytes, with no control character. */
function quoted(text: string, limit: number): string {
  const line = printable(text.replace(UNSEEN, " ")).replaceAll('"', "'").trim();
  if (encode(line).length <= limit) return `"${line}"`;
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(limit - 3));
  return `"${line.slice(0, read).replace(/ \S{0,20}$/, "")}…"`;
}

function lineFor({ title, status, file, summary }: Brief): string {
  const where = quoted(file, BYTES.file) + (status === "proposed" ? ", proposed" : "");
  const decision = summary && `: ${quoted(summary, BYTES.summary)}`;
  return `- ${quoted(title, BYTES.title)} (${where})${decision}`;
}

/** The command that lists the records for a path, as it must be typed in the agent's folder. */
function commandFor(path: string, folder: string): string {
  const word = shellWord(relative(folder, path));
  const fits = printable(word) === word && encode(word).length <= BYTES.command;
  return `cc-os adr find --path ${fits ? word : "FILE"}`;
}

/** A record keeps its key when others are added. The title tells the entries of a log apart. */
function keyOf({ file, title }: Brief): string {
  return `${file}#${title}`;
}

/** What to tell an agent that touched `files`, and the keys of the records that this tells. */
export async function decisionsFor(
  files: string[],
  heard: ReadonlySet<string>,
  { launch, fs, config, git }: { launch: Launch; fs: FileSystem; config: Config; git: Git },
): Promise<{ text: string; told: string[] }> {
  const briefs = await readBriefs(fs, config, git);
  if (briefs.length === 0) return { text: "", told: [] };
  const index = new ScopeIndex(briefs);
  const governing = (paths: string[]): number[] =>
    index.governing(paths, (path) => citingText(fs, path));
  const news = governing(files).filter((at) => !heard.has(keyOf(briefs[at])));
  if (news.length === 0) return { text: "", told: [] };
  const fileOf = (at: number): string =>
    files.length === 1 ? files[0] : files.find((file) => governing([file]).includes(at))!;
  const [shown, rest] = [news.slice(0, MAX_RECORDS), news.slice(MAX_RECORDS)];
  const subject = new Set(shown.map(fileOf)).size === 1
    ? quoted(fileOf(shown[0]), BYTES.touched)
    : "these files";
  const lines = [
    `Decisions that govern ${subject}, quoted from the project's records:`,
    ...shown.map((at) => lineFor(briefs[at])),
  ];
  if (rest.length > 0) {
    const command = commandFor(fileOf(rest[0]), launch.folder);
    lines.push(`${count(rest.length, "more record")}: ${command}`);
  }
  return { text: lines.join("\n"), told: shown.map((at) => keyOf(briefs[at])) };
}
