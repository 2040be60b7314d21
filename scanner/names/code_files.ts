// Which files can show that a name exists.

import { isDocument } from "../../markdown/document.ts";
import { stem } from "../../project/path.ts";

const PROSE = /\.(rst|adoc)$|(^|\/)(changelog|changes|news|history|llms(-full)?)(\.txt)?$/i;
const MEDIA = /\.(png|jpe?g|gif|webp|ico|svg|pdf|mp[34]|woff2?|[ot]tf|zip|gz|jar|wasm|ai)$/i;
const TEST =
  /(^|\/)(_*(tests?|spec|fixtures?|snapshots|mocks)_*|test-?data|e2e)\/|(^|\/)test_|[._-](test|spec)s?\.\w+$|[a-z]Tests?\.\w+$/;
const FOREIGN = /(^|\/)(vendor|third.party|node_modules)\/|[.-]lock(\.\w+)?$|\.(sum|map|min\.\w+)$/;
const DATA = /(?<!CMakeLists)\.(txt|csv|tsv|jsonl|log|snap|patch|diff)$/;

/** Whether a name in this file is still in the project. Any file but prose will do. */
export function mayKeepNames(path: string): boolean {
  return !isDocument(path) && !PROSE.test(path) && !MEDIA.test(path);
}

/** Whether a name in this file is the project's own: tests, lock files and data have others' too. */
export function isOwnCode(path: string): boolean {
  return mayKeepNames(path) && !TEST.test(path) && !FOREIGN.test(path) && !DATA.test(path);
}

/** The name of the skill, slash command or subagent that this file defines, if it does. */
export function skillName(path: string): string | undefined {
  const skill = /(?:^|\/)skills\/([^/]+)\/SKILL\.md$/.exec(path)?.[1];
  return skill ?? (/(^|\/)(commands|agents)\/[^/]+\.md$/.test(path) ? stem(path) : undefined);
}
