// The baseline of evidence_bench.ts. A scan that has loaded this still extracts every reference and
// name, and finds those that are missing today. It then judges none, and so reports none.

import { SIGNALS } from "../../scanner/signals/all.ts";

const FIRST_STEPS = { broken_reference: "missingReferences", stale_name: "mentionsOfMissingNames" };

for (const signal of SIGNALS.filter(({ name }) => name in FIRST_STEPS)) {
  let code;
  signal.load = async () => {
    code = await import(import.meta.resolve(`../../scanner/signals/${signal.name}.ts`));
  };
  signal.find = async (documents, survey) => {
    await code[FIRST_STEPS[signal.name]](documents, survey);
    return [];
  };
}
