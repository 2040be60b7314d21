import type { Config } from "../../state/config.ts";
import { isBrokenReference } from "../facts.ts";
import { REFERENCE_KINDS } from "../references/suspect.ts";
import type { SignalFinding } from "../scanner.ts";
import type { Signal } from "../signal.ts";
import { SIGNALS } from "./all.ts";

/** Settings under which a scan looks only for the signals that `isWanted` picks. */
export function withSignals(isWanted: (signal: Signal) => boolean, config: Config): Config {
  const others = SIGNALS.filter((signal) => !isWanted(signal));
  const disabled = [...config["scan.disabled_signals"], ...others.map(({ name }) => name)];
  return { ...config, "scan.disabled_signals": disabled };
}

/** Settings under which a scan looks only for the signals, and kinds of reference, of `findings`. */
export function forTheLikeOf(findings: SignalFinding[], config: Config): Config {
  const found = new Set(
    findings.flatMap(({ signal, fact }) => isBrokenReference(fact) ? [signal, fact.kind] : signal),
  );
  const names = [...SIGNALS.map(({ name }) => name), ...REFERENCE_KINDS];
  return { ...config, "scan.disabled_signals": names.filter((name) => !found.has(name)) };
}
