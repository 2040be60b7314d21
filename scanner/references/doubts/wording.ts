// Doubts that read the words around a path or a command. git's evidence outranks most of them.

import type { Doubt } from "../kind.ts";
import { blockAt, type Surroundings, surroundingsOf } from "../surroundings.ts";
import { isSettled } from "./settled.ts";

/** The words that the doubts listen for. A test holds a sentence for each, and fails without one. */
export const CUES = {
  deletion: ["delete", "remove"],
  gone: [
    "removed",
    "deleted",
    "renamed",
    "moved",
    "replaced",
    "retired",
    "gone",
    "no longer",
    "not exist",
  ],
  former: ["old", "former", "formerly", "previously", "legacy", "was", "instead of"],
  denial: ["no", "not", "never"],
  example: ["e.g", "example", "such as", "like"],
  making: ["create", "add", "new", "generate", "write", "written", "output", "save"],
  condition: ["optional", "if", "would"],
} satisfies Record<string, string[]>;

/** The source of a pattern for any of some cues, with the endings that English gives them. */
function anyOf(...cues: string[][]): string {
  const words = cues.flat().map((cue) =>
    cue.replace(".", "\\.?").replace(/^not/, "(?:not|\\w+n['’]t)")
  );
  return `\\b(?:${words.join("|")})(?:s|d|ed)?\\b`;
}

function pattern(source: string): RegExp {
  return new RegExp(source, "i");
}

/** The last word of a phrase that only introduces a path, as in "the unused file `a.ts`". */
const INTRODUCER = "(?:the|old|following|(?:file|folder|script)s?|director(?:y|ies))";
/** The verb starts a clause, and this is its object. "Remove twins with `a.ts`" needs its file. */
const ORDER_TO_DELETE = pattern(
  `(?:^|[,;:]|\\b(?:then|and|please|should))\\W*(?:${CUES.deletion.join("|")})\\b` +
    `(?: the \\w+|(?: \\w+){0,3} ${INTRODUCER})?(?:\\W|\\band\\b)*$`,
);

/** Whether the words are an order to delete what they surround. */
export function ordersDeletion({ before, after, lead }: Surroundings): boolean {
  return ORDER_TO_DELETE.test(/\w/.test(before) ? before : lead) && !after.startsWith("'s");
}

export const orderedDeleted: Doubt = {
  name: "ordered_deleted",
  why: "The sentence is an order to delete it, which its absence meets.",
  example: { "README.md": "Delete `tools/tag.sh`.", "tools/tag.sh": null },
  despite: "existed",
  // A block of commands after "Remove old files:" does the removing.
  applies: (miss) =>
    blockAt(miss.document, miss.reference.start).kind !== "code" &&
    ordersDeletion(surroundingsOf(miss)),
};

const GONE = pattern(anyOf(CUES.gone));
const GONE_OR_FORMER = pattern(anyOf(CUES.gone, CUES.former));
const JUST_CALLED_FORMER = pattern(`${anyOf(CUES.former)}[^,;|]{0,30}$`);
/** The alternatives that one denial covers, as in "there is no `a.ts` or `b.ts`". */
const ALTERNATIVES = "(?: ``(?:,? (?:/|n?or)|,))*";
const JUST_DENIED = pattern(
  `${anyOf(CUES.denial)}(?: (?:use|have|ship))?(?: an?| \\w+ed(?<=no \\w+))?${ALTERNATIVES}[ *_]*$`,
);
/** As in "`a.ts` → `b.ts`" and "`a.ts` is now in `lib/`". */
const POINTS_ELSEWHERE = /^\W{0,8}(→|->|=>) ?``|^[^,;|]{0,12}\bnow (\w+ )?(in|at) /;
/** As in "`a.ts` was split in two", "`a.ts` is no more" and "it used to be in `a.ts`". */
const IN_THE_PAST =
  /``[ *_]*(was|were|ha(s|ve) been|became|(is|are) no more)\b|\bused to (be|live)\b/;
const ANY_CUE_OF_ABSENCE = new RegExp(
  `${anyOf(CUES.gone, CUES.former, CUES.denial)}|→|[-=]>|now`,
  "gi",
);

/** Whether the words say that what they surround is gone, or unwanted. */
export function saysItIsGone({ before, after, lead }: Surroundings): boolean {
  return GONE.test(`${before} ${after}`) || JUST_CALLED_FORMER.test(before) ||
    JUST_DENIED.test(before) || POINTS_ELSEWHERE.test(after) || GONE_OR_FORMER.test(lead) ||
    IN_THE_PAST.test(`${before.slice(-30).replaceAll("``", "")}\`\`${after.split("``")[0]}`);
}

export const saidToBeGone: Doubt = {
  name: "said_to_be_gone",
  why: "The sentence says that it is gone, or unwanted.",
  example: { "CLAUDE.md": "`src/old.ts` was removed.", "src/main.ts": "" },
  despite: "edited",
  async applies(miss, _, evidence) {
    if (!saysItIsGone(surroundingsOf(miss))) return false;
    // Mending a typo does not turn the words that were there all along into news of the removal.
    const lines = await evidence.retouch();
    const [then, now] = lines?.map((line) => line.match(ANY_CUE_OF_ABSENCE)?.join()) ?? [];
    return now === undefined || now !== then;
  },
};

const OTHER_REPOSITORY =
  /(?:\b(?!(?:the|this|our|main|git|of|in|from|at|to)\b)[\w*)-]+|`) repo(sitory)?\b(?![ -]root)/i;

export const inAnotherRepository: Doubt = {
  name: "in_another_repository",
  why: "The sentence speaks of another repository.",
  example: { "CLAUDE.md": "See `src/site.ts` in the docs repo.", "src/main.ts": "" },
  despite: "edited",
  applies(miss) {
    const { before, after, lead } = surroundingsOf(miss);
    return OTHER_REPOSITORY.test(`${lead}. ${before}\`\`${after}`);
  },
};

const EXAMPLE = pattern(anyOf(CUES.example));

/** Whether the words give what they surround as an example. */
export function isAnExample({ before, heading, lead }: Surroundings): boolean {
  return [before, heading, lead].some((text) => EXAMPLE.test(text));
}

export const givenAsExample: Doubt = {
  name: "given_as_example",
  why: "It is given as an example.",
  example: { "CLAUDE.md": "Name it after its mode, such as `src/boil.ts`.", "src/main.ts": "" },
  applies: (miss) => isAnExample(surroundingsOf(miss)),
};

/** These words say that anything of the kind would do, which "Example:" before a link does not. */
const ONE_OF_MANY = /\b(e\.g|for example|such as)\b/i;

export const oldExample: Doubt = {
  name: "old_example",
  why: "It only illustrates a point, which it still does long after its target has gone.",
  example: { "README.md": "Name it after its mode, such as `src/boil.ts`.", "src/boil.ts": null },
  despite: "existed",
  async applies(miss, survey, evidence) {
    const { before, lead } = surroundingsOf(miss);
    return ONE_OF_MANY.test(`${lead} ${before}`) && isSettled(await evidence.removal(), survey);
  },
};

const MAKING = pattern(anyOf(CUES.making));
/** What something is added to must exist. */
const ADDED_TO = /\badd\b.* to $/i;
const MADE = pattern(
  `^[^;|]{0,40}\\b(?:is|are|be) (?:\\w+ )?${anyOf(CUES.making)}|^\\W{0,4}${
    anyOf(CUES.making)
  }\\W*$`,
);

/** Whether the words have the reader, or a program, make what they surround. */
export function isToBeMade({ before, after, lead }: Surroundings): boolean {
  // A path that is only a caption, before a colon, names the file to be written with what follows.
  const isCaption = before === "" && after === ":";
  return isCaption || (MAKING.test(before) && !ADDED_TO.test(before)) || MADE.test(after) ||
    MAKING.test(lead);
}

export const yetToBeMade: Doubt = {
  name: "yet_to_be_made",
  why: "The reader or a program is to make it.",
  example: { "CLAUDE.md": "Create `src/mode.ts`.", "src/main.ts": "" },
  applies: (miss) => isToBeMade(surroundingsOf(miss)),
};

const CONDITION = pattern(`${anyOf(CUES.condition)}[^,;|]{0,20}$`);
const CONDITION_AFTER = pattern(`^[^,;|]{0,12}${anyOf(CUES.condition)}`);

export const optional: Doubt = {
  name: "optional",
  why: "The sentence allows for its absence.",
  example: { "CLAUDE.md": "Read `docs/notes.md` if it exists.", "docs/a.md": "" },
  applies(miss) {
    const { before, after } = surroundingsOf(miss);
    return CONDITION.test(before) || CONDITION_AFTER.test(after);
  },
};
