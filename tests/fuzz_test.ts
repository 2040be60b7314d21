// Every parser that the project wrote meets seeded noise, and huge runs of one piece.
// CC_OS_FUZZ_ROUNDS asks for a longer run.

import { collect } from "../adr/collection.ts";
import { governing } from "../adr/governing.ts";
import { readPage } from "../adr/page.ts";
import { search } from "../adr/search.ts";
import { scriptsRunBy } from "../checks/hook_scripts.ts";
import { anchorsOf } from "../markdown/anchors.ts";
import { Document } from "../markdown/document.ts";
import { jsonErrorLine, parseJson, parseJsonWithComments } from "../project/json.ts";
import { parseConfig } from "../state/config.ts";
import { ok, same } from "./support/assert.ts";
import { PIECES } from "./support/pieces.ts";
import { seeded } from "./support/random.ts";
import { scan } from "./support/scan.ts";

const ROUNDS = Number(Deno.env.get("CC_OS_FUZZ_ROUNDS") ?? 300);

function* noise() {
  for (let seed = 1; seed <= ROUNDS; seed++) yield seeded(seed).text(PIECES, 60);
}

Deno.test("a scan of noise in every file gives positions that lie in their documents", async () => {
  for (const text of noise()) {
    const names = [
      "CLAUDE.md",
      "docs/a.mdx",
      "Makefile",
      "justfile",
      "package.json",
      "Cargo.toml",
      "mkdocs.yml",
      ".dochygiene-ignore",
      "docs/.gitignore",
    ];
    const { signals } = await scan({
      ...Object.fromEntries(names.map((name) => [name, text])),
      "d/b.md": `---\n${text}\n---`,
    });
    const lines = text.split("\n");
    for (const { line = 1, column = 1 } of signals["CLAUDE.md"] ?? []) {
      ok(column <= lines[line - 1].length + 1, JSON.stringify(text));
    }
  }
});

Deno.test("noise read as records gives unique ids and non-empty titles", () => {
  for (const text of noise()) {
    const records = collect(
      ["1-a.md", "1-b.rst", "decisions.md"].map((name) => readPage(`adr/${name}`, text)),
    );
    same(new Set(records.map(({ id }) => id)).size, records.length, JSON.stringify(text));
    ok(records.filter(({ isEntry }) => !isEntry).every(({ title }) => title !== ""));
    ok(
      search(records, text, 2).length <= 2 &&
        governing(records, "src/a.ts").length <= records.length,
    );
  }
});

Deno.test("noise read as JSON, config or a command gives answers in range", () => {
  for (const text of noise()) {
    const lines = text.split("\n").length;
    if (parseJson(text) === undefined) ok(jsonErrorLine(text) <= lines);
    else same(parseJsonWithComments(`/* c */${text}`), parseJson(text));
    ok(parseConfig(text).problems.every(({ line }) => line <= lines));
    ok(scriptsRunBy(text, "").every(({ path }) => !/^(\/|\.\.\/)/.test(path)));
  }
});

Deno.test("100,000 of one piece overflow no stack, and hide no later link", () => {
  for (const piece of ["[", "[a](", ">", "- ", "a <!--", "` `` ", "# a\n", "*a ", "<a b='"]) {
    const document = new Document("a.md", `x\n\n${piece.repeat(100_000)}\n\n# End\n\n[a](end.md)`);
    same([document.links().at(-1).value, anchorsOf(document).has("end")], ["end.md", true], piece);
  }
});
