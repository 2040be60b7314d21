// What the tests of other programs share: where those programs are, and the manual's recipes.

import { ok } from "../support/assert.ts";
import { SOURCE } from "../support/project.ts";

/** The path of a program that .ci/run installs, from the variable that names it. */
export function tool(variable) {
  const path = Deno.env.get(variable);
  ok(path, `set ${variable} to the program's path, as .ci/run does`);
  return path;
}

/** The code block on a page of the manual that holds `words`. */
export function recipe(page, words) {
  const blocks = Deno.readTextFileSync(`${SOURCE}/docs/${page}`).matchAll(/^```\w+\n([^]*?)^```/gm);
  const found = [...blocks].find(([, code]) => code.includes(words));
  ok(found, `docs/${page} has no code block with ${words}`);
  return found[1];
}
