/** Stands for text that only make could work out. */
export const COMPUTED = "\0";

const MAX_LENGTH = 10_000;
const MAX_VALUES = 32;
/** The most references that are expanded for one text, and for a whole makefile. */
const [MAX_STEPS, MAX_STEPS_IN_ALL] = [2000, 100_000];
/** The innermost reference, such as `$(NAME)`, `${NAME}` or `$@`. */
const REFERENCE = /\$[({]([^$(){}]*)[)}]|\$([^({])/;

/** The variables of a makefile. Either branch of a condition may hold, so every value counts. */
export class MakeVariables {
  readonly #values = new Map([["CURDIR", ["."]], ["PWD", ["."]]]);

  #stepsLeft = MAX_STEPS_IN_ALL;

  /** Applies an assignment such as `NAME ?= app`. */
  assign(name: string, operator: string, written: string): void {
    const known = this.#values.get(name) ?? [];
    // A value may name its own variable, and then means the values so far.
    const isNow = operator.includes(":") || written.includes(`(${name})`);
    const given = operator === "!" ? [COMPUTED] : isNow ? this.expand(written) : [written];
    const values = operator === "+" && known.length > 0
      ? known.map((value) => `${value} ${given.join(" ")}`)
      : [...new Set([...known, ...given])];
    const isTooMuch = values.length > MAX_VALUES || values.some((each) => each.length > MAX_LENGTH);
    this.#values.set(name, isTooMuch ? [COMPUTED] : values);
  }

  /** What a reference may stand for. Of make's functions, those that keep a name's shape are known. */
  #valuesOf(reference: string): string[] {
    const substitution = /^[\w.-]+:[^=]*=(.*)/.exec(reference)?.[1];
    if (substitution !== undefined) {
      return [(substitution.includes("%") ? "" : COMPUTED) + substitution.replace("%", COMPUTED)];
    }
    const [, name, list] = /^([a-z]+) +(.*)/s.exec(reference) ?? [];
    if (name === undefined) return this.#values.get(reference) ?? [COMPUTED];
    if (/^(wildcard|sort|strip)$/.test(name)) return [list];
    const [first, second = ""] = list.split(",").map((each) => each.trim());
    if (name === "patsubst") return [second.replace("%", COMPUTED)];
    if (name !== "addprefix" && name !== "addsuffix") return [COMPUTED];
    return [second.replace(/\S+/g, (word) => name === "addprefix" ? first + word : word + first)];
  }

  /** The texts that `text` may become. */
  expand(text: string): string[] {
    const [pending, done] = [[text], [] as string[]];
    for (let steps = 0, next; (next = pending.pop()) !== undefined; steps++) {
      if (steps > MAX_STEPS || next.length > MAX_LENGTH) return [COMPUTED];
      const found = REFERENCE.exec(next);
      if (!found) {
        done.push(next.includes("$") ? COMPUTED : next);
        continue;
      }
      if (--this.#stepsLeft < 0) return [COMPUTED];
      const [before, after] = [
        next.slice(0, found.index),
        next.slice(found.index + found[0].length),
      ];
      pending.push(...this.#valuesOf(found[1] ?? found[2]).map((value) => before + value + after));
    }
    return done;
  }
}
