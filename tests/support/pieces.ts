/** Pieces of every syntax that cc-os reads, to make noise from. */
// deno-fmt-ignore
export const PIECES = [
  "\n", "\n", "\n\n", " ", " ", "    ", "\t", "a", "1", "é", "😀", "\\", "/", "../", ".", ",", ":", "=", "-", "_", "%", "%zz",
  "[", "]", "(", ")", "{", "}", "<", ">", "'", '"', "`", "```", "*", "**", "~~", "!", "?", "#", "|", "$", "&", "&#0;", ";", "@",
  "# ", "## ", "- ", "> ", "---\n", "===\n", "\n|-|-|\n", "](", "[a]: ", "[a](b.md#c)", "<a href=", "<!--", "-->", "<h1>", "@a.md",
  "Status", "Status: ", "Date: ", "accepted", "Superseded by ", "Supersedes ", "ADR-1", "2024-01-02", "01/02/2024", "1.2.3", "applies_to: ",
  "`src/a.ts`", "npm run ", "make ", "just ", "cd ", "-C ", "&&", "$(", "include ", "adr.dir", "null", "constructor", "__proto__",
];
