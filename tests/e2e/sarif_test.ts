import { includes, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { tool } from "./tools.ts";

/** What Microsoft's validator finds, by the schema, the standard's rules and those for GitHub. */
async function problemsIn(sarif) {
  const folder = new Project({ "log.sarif": JSON.stringify(sarif) }, { git: false });
  const { stdout } = await folder.exec(
    [tool("CC_OS_SARIF"), "validate", "log.sarif", "--rule-kind", "Sarif;Gh"],
    { code: null, env: { HOME: folder.root, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" } },
  );
  includes(stdout, "1 files scanned");
  // SARIF2005 asks for the address of the tool's home page, and cc-os has none.
  return (stdout.match(/: (error|warning) .*/g) ?? []).filter((line) =>
    !line.includes("SARIF2005")
  );
}

Deno.test("the SARIF log is valid, whatever its paths and messages hold", async () => {
  const project = new Project({ "tmp/é #1?.md": "[a](x[1].md)\n" }).commit();
  const sarif = await project.json("check --format sarif", { code: 1 });
  same(sarif.runs[0].results.map(({ level }) => level), ["error", "note"]);
  same(await problemsIn(sarif), []);

  sarif.runs[0].results[0].locations[0].physicalLocation.region.startLine = 0;
  includes(String(await problemsIn(sarif)), "startLine");
});
