// The baseline of evidence_bench.ts. A scan that has loaded this still extracts every reference and
// name, and finds those that are missing today. It then judges none, and so reports none.

import { brokenReference, missingReferences } from "../../scanner/signals/broken_reference.ts";
import { mentionsOfMissingNames, staleName } from "../../scanner/signals/stale_name.ts";

brokenReference.find = (documents, survey) => missingReferences(documents, survey).then(() => []);
staleName.find = (documents, survey) => mentionsOfMissingNames(documents, survey).then(() => []);
