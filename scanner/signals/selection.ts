import type { Config } from "../../state/config.ts";
import type { Signal } from "../signal.ts";
import { SIGNALS } from "./all.ts";

/** Settings under which a scan looks only for the signals of these severities. */
export function withSignals(severities: Signal["severity"][], config: Config): Config {
  const others = SIGNALS.filter(({ severity }) => !severities.includes(severity));
  const disabled = [...config["scan.disabled_signals"], ...others.map(({ name }) => name)];
  return { ...config, "scan.disabled_signals": disabled };
}
