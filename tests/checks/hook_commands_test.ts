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
    "cp -r tools out",
    "npm run build",
    "make",
    "echo true > out/a.sh",
  ]
) {
  Deno.test(`a script is left alone after ${step}`, () => same(paths(`${step} && out/a.sh`), []));
}

Deno.test("a script is left alone after the project's own build script", () => {
  same(paths("sh build.sh && out/a.sh"), ["build.sh"]);
});

Deno.test("a script is still judged after steps that prepare nothing", () => {
  same(paths("echo start; mkdir -p logs && tee log | ./a.sh"), ["a.sh"]);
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

Deno.test("a program's own variables in args are left alone", async () => {
  for (
    const [command, ...args] of [["bash", "-lc", "echo $HOME"], ["awk", "{print $1, $NF}"], [
      "jq",
      "$ENV.HOME",
    ]]
  ) {
    same(await warningsIn(hook("Stop", { type: "command", command, args })), [], command);
  }
});
