import { disk } from "../../project/disk.ts";
import { generatedAmong, trackedWhileIgnored } from "../../project/git/generated.ts";
import { noRepository, openRepository } from "../../project/git/repository.ts";
import { gitIgnore, readPersonalRules } from "../../project/ignore.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { seeded } from "../support/random.ts";

const NAMES = ["a", "B", "ab", "a1", "é", "a b", "a ", "]", "-", "#a", "!a", "a.md", "*"];
const PIECES = [
  ...["a", "a", "b", "B", "A", "1", "é", ".md", " ", "\\ ", "\t", "\\#", "\\!", "\\*", "\\", "-"],
  ...[
    "*",
    "*",
    "*",
    "?",
    "??",
    "[ab]",
    "[!a]",
    "[^B]",
    "[A-C]",
    "[]a]",
    "[a-]",
    "[\\]]",
    "[",
    "[B]",
  ],
  ...["[[:digit:]]", "[[:upper:]]", "[![:alpha:]]", "[[:punct:]1]", "[[:space:]]", "[[:no:]]"],
];

for (const ignoresCase of [false, true]) {
  Deno.test(`seeded rules ignore what git ignores, with core.ignorecase ${ignoresCase}`, async () => {
    const project = new Project();
    project.git("config", "core.ignorecase", String(ignoresCase));
    const paths = NAMES.flatMap((name) => [name, `a/${name}`, `${name}/a1`, `é/B/${name}/a`]);
    // It holds a file of rules, so on the disk it is a folder.
    paths.splice(paths.indexOf("é"), 1);
    let ignored = 0;
    for (let seed = 1; seed <= 80; seed++) {
      const { pick, below } = seeded(seed);
      const times = (most, make) => Array.from({ length: 1 + below(most) }, make);
      // Versions of git differ on two stars that follow a letter, so none are made.
      const name = () => below(6) ? times(2, () => pick(PIECES)).join("").replace("**", "*") : "**";
      const rule = () =>
        pick(["", "", "!"]) + pick(["", "", "/"]) + times(pick([1, 3]), name).join("/") +
        pick(["", "", "/", " ", "\r"]);
      const rules = () => times(8, rule).join("\n") + "\n";
      const files = { ".gitignore": rules(), "é/.gitignore": rules() };
      const { stdout } = await project.write(files).exec(
        ["git", "-c", "core.quotePath=false", "check-ignore", "--no-index", "--", ...paths],
        { code: null },
      );
      const ignores = gitIgnore(memoryFileSystem(Object.entries(files)), { text: "", ignoresCase });
      const expected = stdout.split("\n").filter(Boolean);
      const actual = paths.filter((path) => ignores(path, false));
      same(actual, expected, JSON.stringify(files));
      ignored += expected.length;
    }
    ok(ignored > 200, "the rules match something");
  });
}

function open(project) {
  return openRepository({ root: project.root, inGit: true });
}

Deno.test("a missing path is generated as a file, as a folder, or when all its contents are", async () => {
  const project = new Project({ ".gitignore": "*.log\ndist/\nout/*\nv[[:digit:]]\nsite/*.html\n" });
  const generated = ["a.log", "dist", "dist/a.js", "out", "v1", ":a.log"];
  const paths = [...generated, "site", "vx", "../a.log"];
  for (const repository of [await open(project), noRepository()]) {
    same([...await generatedAmong(paths, disk(project.root), repository)], generated);
  }
});

Deno.test("rules that list what to keep do not make a kept file generated", async () => {
  const project = new Project({ ".gitignore": "*\n!*/\n!*.go\n" });
  const found = await generatedAmong(["a.go", "a.out"], disk(project.root), await open(project));
  same([...found], ["a.out"]);
});

Deno.test("git is asked, so a setting in an included config file counts", async () => {
  const project = new Project({ ".gitignore": "Out/\n", more: "[core]\nignorecase = true\n" });
  project.git("config", "include.path", "../more");
  const found = await generatedAmong(["out/x.html"], disk(project.root), await open(project));
  same([...found], ["out/x.html"]);
});

Deno.test("core.ignorecase is read from the clone's config where git is not asked", () => {
  const project = new Project({ ".gitignore": "Out/\n" });
  const fs = disk(project.root);
  const ignores = () => gitIgnore(fs, readPersonalRules(fs, {}))("out/x.html", false);
  project.git("config", "core.ignorecase", "false");
  same(ignores(), false);
  project.git("config", "core.ignorecase", "true");
  same(ignores(), true);
});

Deno.test("a path beyond a symlink or in a submodule spoils no other answer", async () => {
  const project = new Project({ ".gitignore": "*.log\n", "real/a": "", link: { link: "real" } });
  project.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},lib`);
  const paths = ["link/a.log", "link/a.md", "lib/a.md", "b.log"];
  const found = await generatedAmong(paths, disk(project.root), await open(project));
  same([...found], ["link/a.log", "b.log"]);
});

Deno.test("a past tree is judged by its own rules, not by the disk's", async () => {
  const project = new Project({ ".gitignore": "new/\n" });
  const past = memoryFileSystem([[".gitignore", "old/\n"]], project.root);
  same([...await generatedAmong(["new/a", "old/a"], past, await open(project))], ["old/a"]);
});

Deno.test("a file was tracked while ignored only if the rule came before its removal", async () => {
  const project = new Project({ "bin/run.sh": "", "dist/a.js": "" }).commit()
    .commit({ ".gitignore": "bin/\n" }).write({ ".gitignore": "bin/\ndist/\n" });
  const tracked = ["bin/run.sh", "dist/a.js"].map((path) => ({ path, commit: "HEAD" }));
  same([...await trackedWhileIgnored(tracked, await open(project))], ["bin/run.sh"]);
});
