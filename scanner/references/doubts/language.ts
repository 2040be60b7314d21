import type { Document } from "../../../markdown/document.ts";
import { weakMemo } from "../../../project/memo.ts";
import type { Doubt } from "../kind.ts";
import { surroundingsOf } from "../surroundings.ts";

const OTHER_LETTER = /(?![a-z])\p{L}/iu;
const COMMONEST_ENGLISH = /\b(the|and|is|are|to|of|for|with|from|in|it|at|on|by|or|use|see)\b/gi;

/** Whether at least one word in twenty of a document's prose is among the commonest in English. */
const isEnglish = weakMemo(({ blocks }: Document) => {
  const prose = blocks.filter(({ kind }) => kind === "paragraph").slice(0, 200)
    .map(({ text }) => text.slice(0, 1000).replace(/`[^`]*`/g, "")).join(" ");
  return (prose.match(COMMONEST_ENGLISH)?.length ?? 0) * 20 >=
    (prose.match(/\w{2,}/g)?.length ?? 0);
});

export const anotherLanguage: Doubt = {
  name: "another_language",
  why: "The sentence is not in English, so it may say that the path is gone or yet to be made.",
  example: { "CLAUDE.md": "Die Datei `src/alt.ts` wurde entfernt.", "src/main.ts": "" },
  despite: "edited",
  async applies(miss, _, evidence) {
    const { before, after, lead } = surroundingsOf(miss);
    const prose = `${lead} ${before} ${after}`;
    const isForeign = OTHER_LETTER.test(prose) ||
      ((prose.match(/[a-z]{2,}/gi)?.length ?? 0) >= 3 && !isEnglish(miss.document));
    return isForeign && !await evidence.isOnlyRetouched();
  },
};
