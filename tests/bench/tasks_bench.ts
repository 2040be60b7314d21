// How a scan grows with ignore rules, and with workspaces whose READMEs run missing scripts.

import { dirname } from "../../project/path.ts";
import { medians, report } from "./measure.ts";
import { CC_OS, output, scratch } from "./workspace.ts";

const json = JSON.stringify;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();

function workspace(count, scripts) {
  return [
    ["package.json", json({ workspaces: ["packages/*"] })],
    ["pnpm-workspace.yaml", "packages: [packages/*]\n"],
    ...times(count, (n) => [
      [`packages/p${n}/package.json`, json({ name: `@k/p${n}`, scripts: scripts(n) }, null, 2)],
      [
        `packages/p${n}/README.md`,
        `# p${n}\n\n\`\`\`sh\nnpm run boil${n}\npnpm --filter p${n} run pour\npnpm -r run boil${n}\n` +
        `yarn lid:${n}\npnpm --filter '@k/*' run boil${n}\n\`\`\`\n`,
      ],
    ]),
  ];
}

/** Each shape gives, for a size, the files of each of its commits. */
const SHAPES = {
  "workspaces that never had their scripts": [500, (count) => [workspace(count, () => ({}))]],
  "workspaces that lost their scripts": [250, (count) => [
    workspace(count, (n) => ({ [`boil${n}`]: "true", pour: "true" })),
    workspace(count, () => ({})),
  ]],
  "ignore rules and documents": [1000, (count) => [[
    [".gitignore", times(count, (n) => [`out${n}/`, `*.x${n}`, `docs/**/gen${n}-*`]).join("\n")],
    ...times(count, (n) => [[`docs/d${n}/page.md`, `# Page\n\n[Made](gen${n}-a.html)\n`]]),
  ]]],
};

function build(commits) {
  const root = Deno.makeTempDirSync({ dir: scratch });
  output(root, ["git", "init", "-q"]);
  for (const files of commits) {
    for (const [path, text] of files) {
      Deno.mkdirSync(dirname(`${root}/${path}`), { recursive: true });
      Deno.writeTextFileSync(`${root}/${path}`, text);
    }
    output(root, ["git", "add", "-A"]);
    output(root, ["git", "-c", "user.name=b", "-c", "user.email=b@example.com", "commit", "-qm."]);
  }
  return [root, [...CC_OS, "scan"]];
}

export function run() {
  for (const [name, [count, shape]] of Object.entries(SHAPES)) {
    const [small, large] = medians(3, build(shape(count)), build(shape(4 * count)));
    report(`${4 * count} ${name}`, large, `${count} of them`, small);
  }
}
