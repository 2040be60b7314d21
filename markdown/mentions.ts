// The paths that a document mentions in any way but a link: what it says, not whether they exist.

import type { Block } from "./blocks.ts";
import type { Document, Excerpt } from "./document.ts";
import { pathArguments } from "./mentions_in_commands.ts";
import { treeEntries } from "./mentions_in_trees.ts";
import { proseOf } from "./plain_text.ts";
import { snippetsIn } from "./shell_snippets.ts";

/** Something that is written like a path. Its value includes a suffix such as `:42`. */
export interface Mention extends Excerpt {
  /** Inline code that is only the path, a word of a command, an entry of a drawn tree, or prose. */
  form: "code" | "command" | "tree" | "prose";
  /** The path alone, with any glob or placeholder in it. A tree's entry has its folders before it. */
  written: string;
  block: Block;
}

/** A path, then perhaps a line, an anchor or a symbol. */
const PATH =
  /^([\w@.+/ *$<>{}[\](),…\u00c0-\u1fff\u3040-\ud7ff-]{2,300})((?::|#|::)[\w:.,#()[\]–-]+)?$/;
/** It has a folder, an extension or a name such as Makefile, and is no address, call or route. */
const LIKE_A_PATH =
  /^(?![./]+$|\/[\w-]+(\/\*)?$|.*\/\/|[^/]*[()]).*(\/|\.[A-Za-z][\w-]*$|[a-z]file$)/;
/** As in `docs/first use.md`. Any other code with a space in it is read as a command. */
const NAME_WITH_SPACES = /^[^ .][^ ]*\/[^ ./]+( [^ ./-][^ ./]*)+(\.\w+|\/[^ ]*)$/;
/** In prose, a word with a slash is a path only if it ends as a file or a folder does. */
const PATH_IN_PROSE =
  /(?<=^|[\s("'*|\u3000-\uffef])[\w.][\w.-]{0,99}\/(?:[\w.@-]{1,99}\/){0,20}(?:[\w.-]{0,99}\.[A-Za-z]\w{0,9}(?::\d{1,6})?)?(?=[.,;:!?)"'*|]{0,4}(?:\s|$)|[\u3000-\u303f\uff00-\uffef])/g;
/** A line of a shell block is no command if it starts as a sentence, a numbered step or a box does. */
const NO_COMMAND = /^([A-Z][a-z]+:?|\d+\.) (?!.*\.\/)|^[─-╿]/;
/** Quick tests that spare most blocks a closer reading. */
const MAY_HOLD_CODE_PATH = /`[^`./]{0,300}(?:[./]|file)[^`]{0,400}`/;
const MAY_HOLD_PROSE_PATH = /\/(?<=(?:^|[\s("'*|\u3000-\uffef])[\w.-]{1,100}\/)/;
const PLACEHOLDER = /[*$<>{}…]|\.\.\./;

/** The folders of a path that come before its first glob or placeholder, or else all of it. */
export function realPart(written: string): string {
  const at = written.search(PLACEHOLDER);
  return at < 0 ? written : written.slice(0, written.lastIndexOf("/", at) + 1);
}

function asMention(form: Mention["form"], block: Block, start: number, value: string): Mention[] {
  const written = PATH.exec(value)?.[1];
  return written !== undefined && LIKE_A_PATH.test(written)
    ? [{ form, block, start, end: start + value.length, value, written }]
    : [];
}

function inCode(document: Document, block: Block): Mention[] {
  return snippetsIn(document, block).flatMap(({ start, text }) => {
    const code = text.trim();
    if (block.kind !== "code" && (!code.includes(" ") || NAME_WITH_SPACES.test(code))) {
      return asMention("code", block, start + text.indexOf(code), code);
    }
    // Where no shell is named, a path that stands alone on its line is as likely a program's output.
    if (block.kind === "code" && !block.info && !/ |^\.\//.test(code)) return [];
    if (block.kind === "code" && NO_COMMAND.test(code)) return [];
    return pathArguments(text)
      .flatMap((word) => asMention("command", block, start + word.start, word.text));
  });
}

function inProse(document: Document, block: Block): Mention[] {
  return [...proseOf(block.text, document.spans(block), "\0").matchAll(PATH_IN_PROSE)]
    .flatMap((found) => asMention("prose", block, block.start + found.index!, found[0]));
}

function inBlock(document: Document, block: Block): Mention[] {
  if (block.kind === "html") return [];
  if (block.kind === "code") {
    return treeEntries(block)?.map((entry) => ({ ...entry, form: "tree", block })) ??
      inCode(document, block);
  }
  return [
    ...MAY_HOLD_CODE_PATH.test(block.text) ? inCode(document, block) : [],
    ...MAY_HOLD_PROSE_PATH.test(block.text) ? inProse(document, block) : [],
  ];
}

/** The paths that a document mentions, in all of its blocks or in some. */
export function mentionsIn(document: Document, blocks: Block[] = document.blocks): Mention[] {
  return blocks.flatMap((block) => inBlock(document, block));
}
