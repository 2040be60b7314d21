import type { Config } from "../../state/config.ts";
import type { Signal } from "../signal.ts";
import { SIGNALS } from "./all.ts";

/** Settings under which a scan looks only for the signals that `isWanted` picks. */
export function withSignals(isWanted: (signal: Signal) => boolean, config: Config): Config {
  const others = SIGNALS.filter((signal) => !isWanted(signal));
  const disabled = [...config["scan.disabled_signals"], ...others.map(({ name }) => name)];
  return { ...config, "scan.disabled_signals": disabled };
}
