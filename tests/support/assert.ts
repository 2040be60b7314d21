// The one place that names the assertion library.

import assert from "node:assert/strict";

export const { ok, match, doesNotMatch, throws, rejects } = assert;
export const same = assert.deepEqual;

export function includes(text, ...parts) {
  for (const part of parts) {
    ok(text.includes(part), `expected ${JSON.stringify(part)} in ${JSON.stringify(text)}`);
  }
}

export function lacks(text, ...parts) {
  for (const part of parts) {
    ok(!text.includes(part), `did not expect ${JSON.stringify(part)} in ${JSON.stringify(text)}`);
  }
}
