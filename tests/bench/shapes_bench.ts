// Shapes of project that could make a scan grow faster than the project does.

import { dirname } from "../../project/path.ts";
import { medians, peakMemory, report } from "./measure.ts";
import { CC_OS, output, scratch } from "./workspace.ts";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

function workspaces(count, scripts) {
  const readme = (n) => `\`npm run boil${n}\` \`pnpm --filter p${n} run pour\` \`yarn lid:${n}\`\n`;
  return [
    ["package.json", '{"workspaces": ["packages/*"]}'],
    ["pnpm-workspace.yaml", "packages: [packages/*]\n"],
    ...times(count, (n) => [`packages/p${n}/README.md`, readme(n)]),
    ...times(count, (n) => [
      `packages/p${n}/package.json`,
      JSON.stringify({ name: `p${n}`, scripts: scripts(n) }, null, 2),
    ]),
  ];
}

/** Each shape has a size, and gives for a size the files of each commit. Null removes a file. */
const SHAPES = {
  "nested folders with a README each": [75, (size) => {
    const readme = (n) => `${n}: \`src/a.ts\`, \`gone/a.ts\`, [up](../README.md)`;
    const readmes = times(size, (n) => [`${"d/".repeat(n)}README.md`, readme(n)]);
    return [[["gone/a.ts", ""], ...readmes], [["gone/a.ts", null]]];
  }],
  "ignore rules": [1000, (size) => [[
    [".gitignore", times(size, (n) => `out${n}/\n*.x${n}\ndocs/**/gen${n}-*`).join("\n")],
    ...times(size, (n) => [`docs/d${n}/page.md`, `[Made](gen${n}-a.html)\n`]),
  ]]],
  "workspaces that never had their scripts": [250, (size) => [workspaces(size, () => ({}))]],
  "workspaces that lost their scripts": [250, (size) => [
    workspaces(size, (n) => ({ [`boil${n}`]: "true", pour: "true" })),
    workspaces(size, () => ({})),
  ]],
  "missing paths": [1000, (size) => {
    const lines = times(size, (n) => `- \`gone/m${n}/index.ts\` \`src/n${n}/index.ts\``);
    const modules = (top, text) => times(size, (n) => [`${top}/m${n}/index.ts`, text(n)]);
    return [
      [["CLAUDE.md", lines.join("\n")], ...modules("gone", String), ...modules("src", String)],
      modules("gone", () => null),
    ];
  }],
};

/** The scan of a new project that has these commits. */
function scanOf(commits) {
  const root = Deno.makeTempDirSync({ dir: scratch });
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  const git = (...args) => output(root, ["git", ...identity, "-c", "gc.auto=0", ...args]);
  git("init", "-q");
  for (const files of commits) {
    for (const [path, text] of files) {
      Deno.mkdirSync(dirname(`${root}/${path}`), { recursive: true });
      if (text !== null) Deno.writeTextFileSync(`${root}/${path}`, text);
      else Deno.removeSync(`${root}/${path}`);
    }
    git("add", "-A");
    git("commit", "-qm", "Change");
  }
  git("clean", "-qfd");
  return [root, [...CC_OS, "scan"]];
}

export function run() {
  for (const [name, [size, commitsOf]] of Object.entries(SHAPES)) {
    const [small, large] = [size, size * 4].map((each) => scanOf(commitsOf(each)));
    const [smallMs, largeMs] = medians(3, small, large);
    report(`${size * 4} ${name}`, largeMs, `${size} of them`, smallMs, large);
  }
  const deadLinks = times(400_000, (n) => `[a](gone-${n}.md)`).join("\n");
  // deno-lint-ignore no-console
  console.log(`8 MB of dead links: ${peakMemory(scanOf([[["README.md", deadLinks]]]))}`);
}
