import { includes, same } from "../support/assert.ts";
import { record } from "../support/decisions.ts";
import { Project } from "../support/project.ts";

const TAX = "src/billing/tax.ts";
const FILES = {
  [TAX]: "export const rate = 19;\n",
  "src/net/retry.ts": "// As ADR-4 says.\n",
  ...record(1, "Use floats", "`src/billing/tax.ts` uses floats.", {
    status: "Superseded by ADR-2",
  }),
  ...record(2, "Count cents", "Amounts are integers. Large ones are rare."),
  ...record(3, "Use TypeScript", "Code lives in `src/`."),
  ...record(4, "Retry thrice", "Three attempts."),
  ...record(5, "Use strings", "Amounts are text.", {
    status: "Rejected",
    appliesTo: "src/billing/**",
  }),
};
const titles = async (project, args, options) =>
  (await project.json(`adr find ${args} --json`, options)).map(({ title }) => title);

Deno.test("find --path lists records of any status, the most specific first, with or without git", async () => {
  const project = new Project(FILES).commit();
  same(await titles(project, `--path ${TAX}`), ["Use floats", "Use strings", "Use TypeScript"]);
  same(await titles(new Project(FILES, { git: false }), "--path src/net/retry.ts"), [
    "Retry thrice",
    "Use TypeScript",
  ]);
  includes((await project.run(`adr find --path ${TAX}`)).stdout, "In force now: Count cents");
});

Deno.test("find --path follows a move", async () => {
  const project = new Project(FILES).commit().move(TAX, "lib/vat.ts").commit();
  same(await titles(project, "--path vat.ts", { cwd: "lib" }), ["Use floats"]);
});

Deno.test("find --since lists what is in force for the changes since the merge base", async () => {
  const project = new Project(FILES).commit();
  project.git("branch", "topic");
  project.commit({ "src/net/retry.ts": "// ADR-4, changed on main.\n" }).git(
    "switch",
    "-q",
    "topic",
  );
  same(await titles(project, "--since main"), []);
  project.git("rm", "-q", TAX);
  same(await titles(project.commit(), "--since main"), ["Count cents"]);
  project.write({ "new.ts": "// ADR-3\n" });
  same(await titles(project, "--since main"), ["Use TypeScript", "Count cents"]);
  same(await titles(project, "integers --since main"), ["Count cents"]);
  includes((await project.run("adr find --since nowhere", { code: 2 })).stderr, "nowhere");
});

Deno.test("find says when its best hit shares only a chance word with the question", async () => {
  const project = new Project(FILES);
  const weakness = async (query) => {
    const { stdout, stderr } = await project.run(["adr", "find", query, "--json"]);
    return [JSON.parse(stdout)[0].weak, stderr.includes("weak")];
  };
  same(await weakness("how do we store large attachments"), [true, true]);
  same(await weakness("when do we retry"), [false, false]);
});

Deno.test("find lists a chain latest first, and each record of a circle once", async () => {
  const chain = (last) =>
    new Project({
      ...record(1, "Zinc", "So.", { status: "Superseded by ADR-2" }),
      ...record(2, "Tin", "Not zinc.", { status: "Superseded by ADR-3" }),
      ...record(3, "Steel", "So.", { status: last }),
    });
  for (const last of ["Accepted", "Superseded by ADR-1"]) {
    same(await titles(chain(last), "zinc"), ["Steel", "Tin", "Zinc"]);
  }
});
