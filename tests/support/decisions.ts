// Small projects with records, and what an agent would hear in them.

import { decisionsFor } from "../../hooks/agent/decisions.ts";
import { disk } from "../../project/disk.ts";
import { gitAt } from "../../project/git/git.ts";
import { loadConfig } from "../../state/config.ts";

/** The file of a record in Nygard's form. */
export function record(
  number,
  title,
  decision,
  { status = "Accepted", context = "Much was said.", appliesTo = "", folder = "docs/adr" } = {},
) {
  const front = appliesTo && `---\napplies_to: ${appliesTo}\n---\n`;
  return {
    [`${folder}/${String(number).padStart(4, "0")}-choice.md`]:
      `${front}# ${number}. ${title}\n\n## Status\n\n${status}\n\n## Context\n\n${context}\n\n` +
      `## Decision\n\n${decision}\n`,
  };
}

/** `count` source files in a folder. */
export function sources(folder, count) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`${folder}/part${n}.ts`, `// ${folder} ${n}\n`]),
  );
}

/** What the hook says of some files. */
export function decisions({ root }, files, { heard = [], folder = "", git = gitAt(root) } = {}) {
  const fs = disk(root);
  const project = { launch: { root, folder }, fs, config: loadConfig(fs).config, git };
  return decisionsFor([files].flat(), new Set(heard), project);
}

/** The titles that the hook tells for some files, in order. */
export async function titlesTold(project, files, options) {
  const { text } = await decisions(project, files, options);
  return [...text.matchAll(/^- "([^"]*)"/gm)].map(([, title]) => title);
}
