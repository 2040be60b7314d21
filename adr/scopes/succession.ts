import type { DecisionRecord } from "../record.ts";

/** A record is in force unless it is rejected, deprecated or superseded. */
export function isInForce({ status }: DecisionRecord): boolean {
  return status !== "rejected" && status !== "deprecated" && status !== "superseded";
}

/**
 * The record in force that speaks for each record: itself, or the last of its successors. There is
 * none where the chain ends in a retired record or runs in a circle. Each link is followed once.
 */
export function heirsOf(
  records: DecisionRecord[],
): Map<DecisionRecord, DecisionRecord | undefined> {
  const heirs = new Map<DecisionRecord, DecisionRecord | undefined>();
  for (let record of records) {
    const chain: DecisionRecord[] = [];
    for (; record.successor && !heirs.has(record); record = record.successor) {
      heirs.set(record, undefined);
      chain.push(record);
    }
    if (!heirs.has(record)) heirs.set(record, isInForce(record) ? record : undefined);
    for (const each of chain) heirs.set(each, heirs.get(record));
  }
  return heirs;
}
