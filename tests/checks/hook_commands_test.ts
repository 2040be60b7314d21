import { scriptsRunBy } from "../../checks/hook_scripts.ts";
import { hook, TOUCH } from "../e2e/setups/observe.ts";
import { includes, lacks, same } from "../support/assert.ts";
import { warningsIn } from "./findings.ts";

const paths = (command) => scriptsRunBy(command, "").map(({ path }) => path);

Deno.test("a cd counts until its subshell ends", () => {
  same(paths("(cd web && sh a.sh) && sh b.sh"), ["web/a.sh", "b.sh"]);
  same(paths("(cd $X; echo); cd web; sh b.sh"), ["web/b.sh"]);
});

for (
  const step of [
    "chmod +x *.sh",
    "chmod -R +x gen",
    "cp -r tools gen",
    "cp tools/a.sh gen/",
    "npm run build",
    "make",
    "sh scripts/setup.sh",
    "git submodule update",
    "echo true > gen/a.sh",
    "curl -o gen/a.sh $URL",
  ]
) {
  Deno.test(`a script is left alone after ${step}`, () => {
    for (const run of ["gen/a.sh", "sh -c gen/a.sh"]) {
      lacks(paths(`${step} && ${run}`).join(), "gen/a.sh");
    }
  });
}

for (
  const step of [
    "git add .",
    "npm run lint",
    "npx prettier --write .",
    "cp -f notes.txt logs/",
    "chmod +x other.sh",
    "sh data.sh",
    "echo building",
    "sh -c true",
    "make log | tee log |",
  ]
) {
  Deno.test(`a script is still judged after ${step}`, () => {
    same(paths(`${step}${step.endsWith("|") ? "" : " &&"} gen/a.sh`).at(-1), "gen/a.sh");
  });
}

Deno.test("a script among a build's output is left alone after any program", () => {
  same(paths("zig cc a.c && node dist/a.js"), []);
  same(paths("cd web && node dist/a.js"), ["web/dist/a.js"]);
});

const SOUND = [
  "",
  "*",
  "Bash|",
  "NextYear",
  "Task(Create|Update)",
  "^(?!Bash).*",
  "Bash:*",
  "mcp__a-b__c",
  "\\w+ ?",
  "[A-Z]+",
  "a{1,3}",
  "(?:Edit|a b)",
];
for (const matcher of SOUND) {
  Deno.test(`the matcher ${JSON.stringify(matcher)} can match a tool`, async () => {
    same(await warningsIn(hook("PreToolUse", TOUCH, matcher)), []);
  });
}

for (
  const matcher of [
    "Bash(npm|yarn)",
    "Bash(git push:*)|Bash(rm:*)",
    "Edit(.*\\.ts)",
    "Read(.env)",
    "Write(README.md)",
    "(Edit|Write)(src/.*)",
    "Bash\\(ls\\)",
    "edit|write",
  ]
) {
  Deno.test(`the matcher ${matcher} can match no tool, and is quoted`, async () => {
    includes(
      (await warningsIn(hook("PostToolUse", TOUCH, matcher))).join(),
      `settings.json:5 matcher ${matcher} `,
    );
  });
}

Deno.test("a matcher on an event without a tool is not judged", async () => {
  same(await warningsIn(hook("FileChanged", TOUCH, "*.env")), []);
});

Deno.test("a variable in args is reported without the arguments", async () => {
  const [warning] = await warningsIn(
    hook("Stop", { type: "command", command: "notify", args: ["$HOME/s3cret"] }),
  );
  includes(warning, "unexpanded");
  lacks(warning, "s3cret");
});

Deno.test("a variable in args is reported after an option, and inside a path", async () => {
  for (const args of [["-p", "$CLAUDE_PROJECT_DIR"], ["logs/${USER}.txt"]]) {
    const warnings = await warningsIn(hook("Stop", { type: "command", command: "tsc", args }));
    includes(warnings.join(), "unexpanded");
  }
});

Deno.test("a program's own variables in args are left alone", async () => {
  for (
    const [command, ...args] of [["env", "bash", "-lc", "$HOME/a.sh"], ["awk", "{print $1, $NF}"], [
      "jq",
      "$ENV.HOME",
    ]]
  ) {
    same(await warningsIn(hook("Stop", { type: "command", command, args })), [], command);
  }
});
