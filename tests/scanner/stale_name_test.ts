import { includes, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { scan, signals } from "../support/scan.ts";

const staleNames = async (project) =>
  signals(await scan(project), "stale_name").map(({ name }) => name);

/** A project whose code had `before` when its README was written, and now has `after`. */
function renamed(span, before, after = "", path = "src/heat.ts") {
  return new Project({ "README.md": `# Kettle\n\nUse \`${span}\`.\n`, [path]: before }).commit()
    .commit({ [path]: after });
}

for (
  const [what, span, code, names] of [
    ["a function", "boil()", "function boil() {}", ["boil"]],
    ["a type", "Spout", "class Spout {}", ["Spout"]],
    ["a type argument", "List<WaterTank>", "class WaterTank {}", ["WaterTank"]],
    ["a variable", "MAX_TEMP=90 kettle", "env.get('MAX_TEMP')", ["MAX_TEMP"]],
    ["a flag", "kettle --keep-warm 5", "option('--keep-warm')", ["--keep-warm"]],
    ["a flag without its dashes", "--keep-warm", 'flag.Bool("keep-warm")', ["--keep-warm"]],
    ["a shell script's flag", "--warm", "case $1 in -w | --warm) ;; esac", ["--warm"]],
    ["a method", "pot.pour()", "class A { pour(cups) {} }", ["pour"]],
    ["a key", "power.limit", "const power = { limit: 9 };", ["power", "limit"]],
    ["a short function", "mix()", "def mix(): pass", ["mix"]],
    ["a class before its method", "Kettle.boil()", "class Kettle {}", ["Kettle"]],
    ["a Ruby method", "Tank#empty?", "module Tank\n  def self.empty?\n", ["Tank", "empty"]],
    ["a method with its brace below", "Boil()", "public int Boil()\r\n{\r\n}", ["Boil"]],
    ["a macro", "LEVEL", "#define LEVEL 4", ["LEVEL"]],
    ["a component", "<WaterGauge />", "function WaterGauge() {}", ["WaterGauge"]],
    ["a variable in braces", "${TANK_SIZE}", "TANK_SIZE=2", ["TANK_SIZE"]],
    ["a YAML key", "retries: 3", "retries: 3", ["retries"]],
    ["a JSON key", '"strict": true', '{"strict": true}', ["strict"]],
    ["a TOML key", "max-temp = 90", "max-temp = 90", ["max-temp"]],
    ["a TOML table", "[tool.brewer]", "[tool.brewer]", ["tool", "brewer"]],
    ["each name of a span", "fillTank(max_level)", "function fillTank(max_level) {}", [
      "fillTank",
      "max_level",
    ]],
  ]
) {
  Deno.test(`${what} that the code lost is a stale name`, async () => {
    same(await staleNames(renamed(span, code)), names);
  });
}

for (
  const [what, span, before, after, path] of [
    ["a name that the code never had", "boilWater", "let a;"],
    ["a part of a longer name", "boilWater", "let boilWaterFast;"],
    ["a name that a comment still has", "boilWater", "let boilWater;", "// See boilWater."],
    ["a word of a line comment", "boilWater", "let a; // as boilWater does"],
    ["a word of a block comment", "boilWater", "/*\nas boilWater does\n*/"],
    ["a word of a docstring", "boil_water", '"""\nas boil_water does\n"""'],
    ["a library's name", "useEffect", 'import {\n  useEffect,\n} from "react";\nuseEffect();'],
    ["a word of a single-quoted docstring", "boil_water", "'''\nas boil_water does\n'''"],
    ["a word of an HTML comment", "boilWater", "<!--\nas boilWater does\n-->"],
    ["a required name", "readFile", 'const { readFile } = require("fs");\nreadFile();'],
    ["another program's flag", "--no-verify", "git commit --no-verify", "", "push.sh"],
    ["a word of a message", "Saved the file (size: 9)", "const size = 9;"],
    ["a keyword", "satisfies", "const a = b satisfies C;"],
    ["a name in a test", "boilWater", "let boilWater;", "", "tests/heat.ts"],
    ["a name in a lock file", "left_pad", '{"left_pad": 1}', "", "package-lock.json"],
    ["a name in data", "boilWater", "boilWater,1", "", "readings.csv"],
    ["a name that a file still has", "hinge_pin", "let hinge_pin;", "", "src/hinge_pin.ts"],
    ["a word of a command", "kettle boil twice", "let boil, twice;"],
    ["a part of a path", "/api/boil_water", "let boil_water;"],
    ["a file's name", "tide_table.csv.txt", "let tide_table;"],
    ["a placeholder", "<mode_name>", "let mode_name;"],
  ]
) {
  Deno.test(`${what} is no stale name`, async () => {
    same(await staleNames(renamed(span, before, after, path)), []);
  });
}

Deno.test("CMakeLists.txt is code, and no data", async () => {
  const project = renamed("WITH_LID", "option(WITH_LID)", "", "CMakeLists.txt");
  same(await staleNames(project), ["WITH_LID"]);
});

Deno.test("a longer flag does not keep a shorter one alive", async () => {
  same(await staleNames(renamed("--warm", "on('--warm')", "on('--warm-up')")), ["--warm"]);
});

Deno.test("a skill that was removed is a stale name", async () => {
  const project = new Project({
    "CLAUDE.md": "Run `/descale-it` monthly.\n",
    ".claude/skills/descale-it/SKILL.md": "Use acid.\n",
  }).commit();
  project.git("rm", "-rq", ".claude");
  same(await staleNames(project), ["descale-it"]);
});

Deno.test("only guides are read, and not their fences, ticked tasks or orders to delete", async () => {
  const project = new Project({
    "docs/usage.md": "Use `boilWater`.\n",
    "README.md": "```\nboilWater()\n```\n\n- [x] Tidy `boilWater`\n\nRemove `boilWater`.\n",
    "CHANGELOG": "Added boilWater.\n",
    "ARCHITECTURE.md": "It all starts in `boilWater`.\n",
    "a.ts": "let boilWater;",
  }).commit().write({ "a.ts": "" });
  same(signals(await scan(project), "stale_name").map(({ path }) => path), ["ARCHITECTURE.md"]);
});

Deno.test("a line that changed after the name went is stale, unless it says so", async () => {
  const project = renamed("boilWater", "let boilWater;");
  project.commit({ "README.md": "Always use `boilWater`.\n" });
  same(await staleNames(project.commit({ "README.md": "Do use `boilWater`.\n" })), ["boilWater"]);
  same(await staleNames(project.commit({ "README.md": "`boilWater` was removed.\n" })), []);
});

Deno.test("a name that was first written after it went is not reported", async () => {
  const project = renamed("kettle", "let boilWater;");
  same(await staleNames(project.commit({ "README.md": "Use `boilWater`.\n" })), []);
});

Deno.test("each line is held against the code of its own commit", async () => {
  const project = new Project();
  const steps = [
    [{ "a.ts": "let oldLid;" }, "`oldLid` `newLid` `tapCap`"],
    [{ "b.ts": "let tapCap;" }, "`oldLid` again"],
    [{ "a.ts": "let newLid;" }, "`tapCap` `oldLid` `newLid`"],
    [{ "a.ts": "" }, "`newLid` `tapCap`"],
  ];
  steps.forEach(([code, text], at) => project.commit({ ...code, [`p${at}/README.md`]: text }));
  project.git("rm", "-q", "b.ts");
  const found = signals(await scan(project.commit()), "stale_name");
  same(found.map(({ path, name }) => `${path[1]} ${name}`), [
    "0 oldLid",
    "1 oldLid",
    "2 tapCap",
    "2 newLid",
    "3 tapCap",
  ]);
});

Deno.test("a name may be in what a sparse checkout hides", async () => {
  const project = renamed("boilWater", "let boilWater;").commit({ "lib/a.ts": "let boilWater;" });
  project.git("sparse-checkout", "set", "src");
  same(await staleNames(project), []);
});

Deno.test("a stale name is a warning, which fails only a strict check", async () => {
  const project = renamed("boilWater", "let boilWater;");
  includes((await project.run("check")).stdout, "README.md:3:6: warning: name boilWater");
  await project.run("check --strict", { code: 1 });
});

Deno.test("a name stays stale when its guide moves", async () => {
  const project = renamed("boilWater", "let boilWater;").move("README.md", "docs/README.md");
  same(await staleNames(project), ["boilWater"]);
  same(await staleNames(project.commit()), ["boilWater"]);
});
