import { UserError } from "../project/user_error.ts";

/** A command's arguments, read by its usage line, such as `CHECK [--days N]`. */
export class Arguments {
  readonly positionals: string[] = [];
  readonly #options = new Map<string, string[]>();

  constructor(name: string, usage: string, args: string[]) {
    const misuse = (problem: string): UserError =>
      new UserError(`${problem}; usage: cc-os ${name} ${usage}`.trim());
    const takesValue = new Map(
      [...usage.matchAll(/(--[\w-]+)( \w)?/g)].map((found) => [found[1], !!found[2]]),
    );
    const repeatable = [...usage.matchAll(/(--[\w-]+) \w+\]…/g)].map((found) => found[1]);
    for (let at = 0; at < args.length; at++) {
      if (args[at] === "--") {
        this.positionals.push(...args.slice(at + 1));
        break;
      }
      const [, option, attached] = /^(--?[A-Za-z][\w-]*)(?:=(.*))?$/s.exec(args[at]) ?? [];
      if (option === undefined) {
        this.positionals.push(args[at]);
        continue;
      }
      if (!takesValue.has(option)) {
        throw misuse(`unknown option ${option} (put -- before text that starts with a dash)`);
      }
      if (!takesValue.get(option) && attached !== undefined) {
        throw misuse(`${option} takes no value`);
      }
      const value = takesValue.get(option) ? attached ?? args[++at] : "";
      if (value === undefined) throw misuse(`${option} needs a value`);
      if (value !== "" && this.has(option) && !repeatable.includes(option)) {
        throw misuse(`${option} is given twice`);
      }
      this.#options.set(option, [...this.values(option), value]);
    }
    const slots = usage.replace(/\[--.*/, "").split(" ").filter(Boolean);
    const missing = slots.filter((slot) => !slot.startsWith("["))[this.positionals.length];
    if (missing) throw misuse(`${missing} is missing`);
    if (this.positionals.length > slots.length && !slots.at(-1)?.includes("…")) {
      throw misuse(
        `unexpected argument "${this.positionals[slots.length]}" (quote text that has spaces)`,
      );
    }
  }

  has(option: string): boolean {
    return this.#options.has(option);
  }

  value(option: string): string | undefined {
    return this.values(option).at(-1);
  }

  /** Every value of an option that may be repeated, such as `[--supersedes ID]…`. */
  values(option: string): string[] {
    return this.#options.get(option) ?? [];
  }

  /** An option's value as a whole number from 1 to `most`. */
  number(option: string, most = 1_000_000): number | undefined {
    const value = this.value(option);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && +value >= 1 && +value <= most) return +value;
    throw new UserError(`${option} takes a whole number from 1 to ${most}, not "${value}"`);
  }
}

/** The one of `known` that `name` is, or an error that lists them. */
export function oneOf<Name extends string>(
  noun: string,
  name: string,
  known: readonly Name[],
): Name {
  if (known.includes(name as Name)) return name as Name;
  throw new UserError(`unknown ${noun} "${name}"; use one of: ${known.join(", ")}`);
}

/** Arguments as one would type them in a shell. */
export function commandLineOf(args: string[]): string {
  return args.map((each) => /^[\w./=-]+$/.test(each) ? each : `'${each.replaceAll("'", "'\\''")}'`)
    .join(" ");
}
