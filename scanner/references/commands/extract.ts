import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { type Snippet, snippetsIn } from "../../../markdown/shell_snippets.ts";
import { type Call, readCall } from "../../../project/manifests/command_line.ts";
import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { lazy } from "../../../project/memo.ts";
import { parseShell, type SimpleCommand } from "../../../project/shell.ts";
import type { Reference } from "../reference.ts";
import { sectionsOf } from "../surroundings.ts";
import { mayHoldCommand, namesRunner, STARTS_A_PROJECT } from "./hints.ts";

export { mayHoldCommand };

/** A `cd` that the reader is told to make. */
export interface Move {
  path: string;
  /** It follows `git clone`, so it may name the project's own root. */
  entersClone: boolean;
}

/** A command that runs a task. */
export interface Command extends Reference {
  call: Call;
  /** The shell text that it stands in, from which the call's offsets count. */
  snippet: Snippet;
  section: Block[];
  /** Every `cd` before it in its section. Readers go back, so each folder stays possible. */
  moves: Move[];
  /** The last of those moves surely still holds. */
  staysMoved: boolean;
  /** The document has had its reader start a project of their own. */
  isInNewProject: boolean;
}

const WRAPPER = /^(sudo|time)$/;
const MAY_MOVE = /\b(cd|pushd|popd|clone|create|init|degit)\b/;
/** After more moves than this in one section, the reader may be anywhere. */
const MAX_MOVES = 32;
const ANYWHERE: Move[] = [{ path: "/", entersClone: false }];

/** The piece of a snippet from `start` to `end`, as the target of a reference. */
export function excerptOf(
  { start: offset, text }: Snippet,
  start: number,
  end: number,
): Pick<Command, "start" | "end" | "value"> {
  const value = text.slice(start, end).replace(/(\\\n|\s)+/g, " ");
  return { start: offset + start, end: offset + end, value };
}

/** A command without its wrapper, and without the alternative in `make up / make down`. */
function unwrapped(command: SimpleCommand): SimpleCommand {
  const words = command.words.slice(WRAPPER.test(command.words[0]?.text) ? 1 : 0);
  const end = words.findIndex(({ text }, at) =>
    text === "/" && words[at + 1]?.text === words[0].text
  );
  return { ...command, words: end > 0 ? words.slice(0, end) : words };
}

function commandsInSection(document: Document, section: Block[], isNew: boolean): Command[] {
  const commands: Command[] = [];
  let moves: Move[] = [];
  let [isInNewProject, hasCloned] = [isNew, false];
  for (const block of section) {
    if (!mayHoldCommand(block.text) && !MAY_MOVE.test(block.text)) continue;
    let staysMoved = false;
    for (const snippet of snippetsIn(document, block)) {
      isInNewProject ||= STARTS_A_PROJECT.test(snippet.text);
      const line = parseShell(snippet.text).map(unwrapped);
      for (const command of line) {
        const [program, argument = "~"] = command.words.slice(0, 2).map(({ text }) => text);
        const runner = RUNNERS.get(program);
        const call = runner && readCall(command, runner);
        if (call) {
          const excerpt = excerptOf(snippet, command.words[0].start, call.end);
          const place = { section, moves, staysMoved, isInNewProject };
          commands.push({
            kind: "command",
            file: document.path,
            ...excerpt,
            call,
            snippet,
            ...place,
          });
        } else if (argument === "clone") hasCloned = true;
        else if (program === "popd" || (program === "cd" && argument === "-")) staysMoved = false;
        else if (program === "cd" || program === "pushd") {
          const isLost = moves === ANYWHERE || moves.length === MAX_MOVES;
          moves = isLost ? ANYWHERE : [...moves, { path: argument, entersClone: hasCloned }];
          [staysMoved, hasCloned] = [true, false];
        }
        if (command.then === ")") staysMoved = false;
      }
      // After a blank line or a line of several commands, writers often mean a fresh start.
      if (block.kind !== "code" || line.length > 1 || snippet.text.trim() === "") {
        staysMoved = false;
      }
    }
  }
  return commands;
}

/** The commands in a document's inline code and shell blocks that run a task. */
export function commandsIn(document: Document): Command[] {
  const { path, text } = document;
  const startedAt = lazy(() => isAgentInstructions(path) ? -1 : text.search(STARTS_A_PROJECT));
  const mayRun = (block: Block): boolean => namesRunner(document, block);
  return sectionsOf(document).filter((section) => section.some(mayRun)).flatMap((section) => {
    // What follows the start of a project is about that project, unless it is for contributors.
    const isNew = startedAt() >= 0 && section[0].start > startedAt() &&
      !/contribut/i.test(path + section[0].text);
    return commandsInSection(document, section, isNew);
  });
}
