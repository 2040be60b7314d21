/** A JSON object whose fields are yet to be checked. */
export type JsonObject = Record<string, unknown>;

/** `value` if it is an object, else an empty one, so that files of any shape can be looked into. */
export function asObject(value: unknown): JsonObject {
  return typeof value === "object" && value && !Array.isArray(value) ? value as JsonObject : {};
}

/** The value of strict JSON, or undefined. */
export function parseJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
