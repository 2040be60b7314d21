// Doubts about sentences that may say a path is absent, in words that no cue foresees.

import type { Doubt } from "../kind.ts";
import { surroundingsOf } from "../surroundings.ts";
import { isSettled } from "./settled.ts";

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
}

/** A sentence that only says where something is needs no more words than this. */
const MAX_PLAIN_WORDS = 15;

export const longSentence: Doubt = {
  name: "long_sentence",
  why: "It lies deep in an explanation, which may be of a path that is not meant to be here.",
  example: {
    "CLAUDE.md": "While the image is built, the script copies the schema of the other service " +
      "into `src/schema.sql` and runs the generator there.",
    "src/main.ts": "",
  },
  applies(miss) {
    const [before, after] = [surroundingsOf(miss).before, surroundingsOf(miss).after].map(wordsIn);
    // A path that opens its sentence is what the rest describes.
    return before.length > 0 && before.length + after.length > MAX_PLAIN_WORDS;
  },
};

/** Fewer new words than this are a correction. */
const MIN_NEW_WORDS = 3;
/** Words this near a mention belong to its passage, however the lines are broken. */
const PASSAGE = 300;
/** No more mentions of one path than this are compared. */
const MAX_MENTIONS = 20;

/** The words around each place at which a text has a mention. */
function wordsAround(mention: string, text = ""): Set<string> {
  const pieces = text.split(mention, MAX_MENTIONS + 1);
  return new Set(
    pieces.slice(1).flatMap((piece, at) =>
      wordsIn(`${pieces[at].slice(-PASSAGE)} ${piece.slice(0, PASSAGE)}`)
    ),
  );
}

export const rewordedWithTheRemoval: Doubt = {
  name: "reworded_with_the_removal",
  why: "The commit that removed it also reworded this sentence, and kept the path on purpose.",
  example: { "README.md": "The timer is in `src/timer.ts`.", "src/timer.ts": null },
  despite: "edited",
  async applies(miss, survey, evidence) {
    const removal = await evidence.removal();
    if (!removal || await evidence.verdict() !== "edited") return false;
    if (!await isSettled(removal, survey)) return false;
    const { document: { path }, reference: { value } } = miss;
    const [old, kept] = await Promise.all(
      [removal.before, removal.commit].map(async (revision) =>
        wordsAround(value, await survey.repository.objects.text(`${revision}:${path}`))
      ),
    );
    const { before, after } = surroundingsOf(miss);
    const added = wordsIn(`${before} ${after}`).filter((word) => kept.has(word) && !old.has(word));
    return old.size > 0 && added.length >= MIN_NEW_WORDS;
  },
};
