// Shapes of project that could make a scan grow faster than the project does.

import { medians, peakMemory, report } from "./measure.ts";
import { CC_OS, output, scratch } from "./workspace.ts";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** For a size, the files of a project. Those under "gone/" are committed and then removed. */
const SHAPES = {
  "nested folders with a README each": [
    75,
    (size) =>
      times(
        size,
        (
          n,
        ) => [
          `${"d/".repeat(n)}README.md`,
          `${n}: \`src/a.ts\`, \`gone/a.ts\`, [up](../README.md)`,
        ],
      ),
  ],
  "ignore rules": [1000, (size) => [
    [".gitignore", times(size, (n) => `out-${n}/*.log\n*.x${n}`).join("\n")],
    ...times(size, (n) => [`docs/${n}/a.md`, `[a](../../out-${n}/a.log)`]),
  ]],
  "workspaces whose READMEs run missing scripts": [250, (size) => [
    ["package.json", '{"workspaces": ["packages/*"]}'],
    ...times(size, (n) => [`packages/p${n}/package.json`, `{"name": "p${n}"}`]),
    ...times(size, (n) => [`packages/p${n}/README.md`, `\`npm run a${n}\` \`npm run b -w p${n}\``]),
  ]],
  "missing paths": [1000, (size) => [
    ...times(size, (n) => [`gone/m${n}/index.ts`, `${n}`]),
    ...times(size, (n) => [`src/m${n}/index.ts`, `${n}`]),
    [
      "CLAUDE.md",
      times(size, (n) => `- \`gone/m${n}/index.ts\` \`src/n${n}/index.ts\``).join("\n"),
    ],
  ]],
};

function build(name, files) {
  const root = `${scratch}/${name}`;
  for (const [path, text] of [["gone/a.ts", ""], ...files]) {
    Deno.mkdirSync(`${root}/${path}`.replace(/\/[^/]*$/, ""), { recursive: true });
    Deno.writeTextFileSync(`${root}/${path}`, text);
  }
  const commit = "git -c user.name=bench -c user.email=bench@example.com -c gc.auto=0 commit -qm";
  output(root, [
    "sh",
    "-c",
    `git init -q && git add -A && ${commit} Start && git rm -rq gone && ${commit} Remove`,
  ]);
  return [root, [...CC_OS, "scan"]];
}

export function run() {
  for (const [at, [name, [size, filesOf]]] of Object.entries(SHAPES).entries()) {
    const [small, large] = [size, size * 4].map((n) => build(`shape-${at}-${n}`, filesOf(n)));
    const [smallMs, largeMs] = medians(3, small, large);
    report(`${size * 4} × ${name}`, largeMs, `${size}`, smallMs, large);
  }
  const deadLinks = times(400_000, (n) => `[a](gone-${n}.md)`).join("\n");
  // deno-lint-ignore no-console
  console.log(`8 MB of dead links: ${peakMemory(build("dead-links", [["README.md", deadLinks]]))}`);
}
