// As much of TOML as a manifest's names and versions need: every key, and the strings under it.

/** A table's header or a key, by its whole path, with the strings that it is set to. */
export interface Setting {
  path: string[];
  strings: string[];
}

const TOKEN =
  /"""[^]*?(?:(?<!\\)"{3,5}|$)|'''[^]*?(?:'{3,5}|$)|"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"|'[^'\n]*'|#.*|[\w-]+|[\n=[\]{},]/g;

function unquoted(token: string): string {
  return /^["']/.test(token) ? token.replace(/^("""|'''|["'])([^]*)\1$/, "$2") : token;
}

/** The settings of a TOML file, in order. Inline tables and dotted keys give longer paths. */
export function parseToml(text: string): Setting[] {
  const settings: Setting[] = [];
  let table: string[] = [];
  let key: string[] = [];
  /** The setting whose value is being read, and the brackets that are open in it. */
  let current: Setting | undefined;
  const open: { bracket: string; owner: Setting }[] = [];
  const add = (path: string[]): Setting => {
    settings.push({ path: path.slice(0, 20), strings: [] });
    key = [];
    return settings.at(-1)!;
  };
  for (const [token] of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (token[0] === "#") continue;
    if (token === "\n") [key, current] = inner ? [key, current] : [[], undefined];
    else if (token === "=") current = add([...inner?.owner.path ?? table, ...key]);
    else if (token === ",") current = inner?.bracket === "[" ? inner.owner : undefined;
    else if (token === "[" || token === "{") {
      if (current) open.push({ bracket: token, owner: current });
      if (token === "{") current = undefined;
    } else if (token === "]" || token === "}") {
      if (inner) current = open.pop()!.owner;
      else if (key.length > 0) table = add(key).path;
    } else if (!current) key.push(unquoted(token));
    else if (/^["']/.test(token)) current.strings.push(unquoted(token));
  }
  return settings;
}

/** The strings that the key at this dotted `path` is set to. */
export function stringsAt(settings: Setting[], path: string): string[] | undefined {
  return settings.find((setting) => setting.path.join(".") === path)?.strings;
}
