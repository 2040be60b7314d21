// A comparison reads only what a change could reach, yet finds what two whole scans differ by.
// SEEDS=200 runs more projects than CI does, and FIRST_SEED says where to begin.

import { ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { seeded } from "../support/random.ts";

const FIRST_SEED = Number(Deno.env.get("FIRST_SEED") ?? 1);
const SEEDS = Number(Deno.env.get("SEEDS") ?? 3);
const STEPS = 8;

// deno-fmt-ignore
const DOCUMENTS = [
  "README.md", "CLAUDE.md", "pkg/README.md", "pkg/AGENTS.md", "docs/index.md", "docs/first use.md",
  "docs/care/descale.md", "docs/thé.md", ".claude/rules/heat.md", "docs/adr/0001-tin.md",
];
const CODE = ["src/heat.ts", "src/lid/hinge_pin.ts", "pkg/src/pour.py", "scripts/gen.sh"];
const NAMES = ["boilWater", "MAX_TEMP", "--keep-warm", "Spout"];
const HEADINGS = ["Care", "Set up", "Pour"];
const TASKS = ["boil", "rinse"];

/** The files that decide how others are read, each with some of the contents that it may have. */
const SETTINGS = {
  "package.json": TASKS.map((task) => JSON.stringify({ scripts: { [task]: "true" } })),
  "Makefile": ["include rules.inc\n", "boil:\n\ttrue\n"],
  "rules.inc": TASKS.map((task) => `${task}:\n\ttrue\n`),
  ".gitignore": ["*.log\n", "scripts/\n"],
  ".dochygiene-ignore": ["docs/care/\n", "CLAUDE.md\n"],
  "mkdocs.yml": ["site_name: Kettle\n"],
  ".claude/skills/descale-it/SKILL.md": ["---\ndescription: Descales\n---\n"],
};

function writers({ pick, below }) {
  const several = (make, most) => Array.from({ length: below(most + 1) }, make);
  const from = (path) => "../".repeat(path.split("/").length - 1);
  const anchor = () => pick(["", "", "#L3", `#${pick(HEADINGS).toLowerCase().replace(" ", "-")}`]);
  const line = (path) =>
    pick([
      () => `## ${pick(HEADINGS)}`,
      () => `See [this](${from(path)}${encodeURI(pick([...DOCUMENTS, ...CODE]))}${anchor()}).`,
      () =>
        `See [that](${pick(["./", "../", "docs/", "pkg", "descale", "index", ""])}${anchor()}).`,
      () =>
        `It is in \`${pick([...CODE, "src/lid/", "src/pour.py", "hinge_pin.ts", "src/heat"])}\`.`,
      () =>
        `Use \`${pick([...NAMES, "/descale-it"])}\`${pick(["", " with care", ", now removed"])}.`,
      () => `Run \`${pick(["make", "npm run"])} ${pick(TASKS)}\`.`,
      () => `@${from(path)}${pick(DOCUMENTS)}`,
      () => "```\nsrc/\n├── heat.ts\n└── lid/\n    └── hinge_pin.ts\n```",
      () => "It follows ADR-0001.",
    ])();
  const front = (path) =>
    path.includes("rules/")
      ? `---\npaths: ["${pick(["src/lid/**", "**/*.py"])}"]\n---\n`
      : path.includes("adr/")
      ? `---\nstatus: ${pick(["accepted", "deprecated"])}\napplies_to: scripts/**\n---\n`
      : "";
  const content = (path) =>
    SETTINGS[path]
      ? pick(SETTINGS[path])
      : CODE.includes(path)
      ? several(() => `const part = use("${pick(NAMES)}");\n`, 3).join("") + `// ${path}\n`
      : `${front(path)}# Page\n\n${several(() => `${line(path)}\n\n`, 12).join("")}`;
  return { line, content };
}

/** Makes one change: it rewrites, extends, copies or removes a file, or removes a folder. */
function change(project, random) {
  const { line, content } = writers(random);
  const path = random.pick([...DOCUMENTS, ...CODE, ...CODE, ...Object.keys(SETTINGS)]);
  const remove = (path) =>
    project.has(path) && Deno.removeSync(`${project.root}/${path}`, { recursive: true });
  const action = random.below(10);
  if (action < 4 || !project.has(path)) project.write({ [path]: content(path) });
  else if (action < 7) remove(path);
  else if (action < 8) remove(path.replace(/\/[^/]*$/, ""));
  else if (path === "README.md") project.write({ "pkg/README.md": project.read(path) });
  else if (DOCUMENTS.includes(path)) {
    project.write({ [path]: `${project.read(path)}${line(path)}\n` });
  }
}

/** The faults and warnings, each as its document and what it is about. */
function subjects({ signals }) {
  return Object.entries(signals).flatMap(([path, facts]) =>
    facts.filter(({ signal }) => /broken_reference|stale_name|retired_decision/.test(signal))
      .map(({ kind, target, name, id }) =>
        `${path}: ${
          kind === "anchor" ? target.replace(/^[^#]*/, "") : target ?? name ?? id
        } ${kind}`
      )
  ).sort();
}

function without(all, taken) {
  const left = [...taken];
  return all.filter((each) => !left.includes(each) || !left.splice(left.indexOf(each), 1));
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  Deno.test(`--since finds what two whole scans differ by, seed ${seed}`, async () => {
    const random = seeded(seed);
    const files = [...DOCUMENTS, ...CODE, "package.json", "Makefile", "rules.inc"];
    const project = new Project(
      Object.fromEntries(files.map((path) => [path, writers(random).content(path)])),
    ).commit();
    let found = 0;
    for (let step = 0; step < STEPS; step++) {
      project.git("tag", "-f", "base");
      project.git("clean", "-qfdx");
      const before = await project.json("scan");
      const documents = DOCUMENTS.filter(project.has);
      for (let count = random.below(3); count >= 0; count--) {
        change(project, random);
        if (random.below(3) === 0) project.commit();
      }
      const [now, since] = await Promise.all([
        project.json("scan"),
        project.json("check --since base --exit-zero --format json"),
      ]);
      // Where one document goes and another comes, it may have moved, and its faults with it.
      const mayHaveMoved = (subject) =>
        !documents.every(project.has) && !documents.includes(subject.split(":")[0]);
      const expected = without(subjects(now), subjects(before)).filter((each) =>
        !mayHaveMoved(each)
      );
      same(subjects(since).filter((each) => !mayHaveMoved(each)), expected);
      found += expected.length;
      project.commit();
    }
    ok(found > 0 || SEEDS > 3, "the changes made something stale");
  });
}

/** Changes that reach a line without removing what it names: the files, the change, the fault. */
const INDIRECT = {
  "code that no longer spells a data path": [
    {
      "CLAUDE.md": "See `data/state.json`.",
      "data/a": "",
      "a.py": 'open(f"{top}/data/state.json")',
    },
    { "a.py": "" },
    "CLAUDE.md: data/state.json path",
  ],
  "a dependency that goes": [
    { "README.md": "See `chart.js`.", "package.json": '{"dependencies": {"chart.js": "4"}}' },
    { "package.json": "{}" },
    "README.md: chart.js path",
  ],
  "a new file in another letter case": [
    { "templates/page.md": "[Lid](Lid.md)" },
    { "templates/lid.md": "" },
    "templates/page.md: Lid.md link",
  ],
  "a new folder for a command to run in": [
    { "README.md": "`cd tools && npm run boil`", "package.json": "{}" },
    { "tools/lid.c": "" },
    "README.md: npm run boil command",
  ],
  "a guide that is no longer a log": [
    { "README.md": "## 2020-01-03\n\nUse `boilWater`.\n\n## 2020-01-02\n\n## 2020-01-01\n" },
    { "README.md": "Use `boilWater`.\n" },
    "README.md: boilWater undefined",
  ],
};

for (const [name, [files, changes, fault]] of Object.entries(INDIRECT)) {
  Deno.test(`--since sees the fault that comes of ${name}`, async () => {
    const project = new Project({ ...files, "chart.js": "let boilWater;" }).commit();
    project.git("rm", "-q", "chart.js");
    project.commit().commit(changes);
    same(subjects(await project.json("check --since HEAD~ --exit-zero --format json")), [fault]);
  });
}
