// As much of YAML as a manifest's names need: the keys, how they nest, and lists of words.

/** A key with the text after its colon, or a line without a key, and what is indented below it. */
export interface YamlNode {
  key: string;
  value: string;
  children: YamlNode[];
}

const KEY = /^(?:"([^"]*)"|'([^']*)'|([^\s"'[{](?:[^:]|:(?=\S)){0,300})) ?:(?:\s+|$)/;
const FLOW_TOKEN = /"[^"]*"|'[^']*'|[[\]{},]|[^[\]{},"']+/g;

/** The items of `{a: 1, b: [2, 3]}` or `[a, b]`, as written. */
function flowItems(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const token of text.match(FLOW_TOKEN) ?? []) {
    if (/^[\]}]/.test(token)) depth--;
    if (depth === 1 && token === ",") items.push("");
    else if (depth > 0) items[items.length - 1] += token;
    if (/^[[{]/.test(token)) depth++;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

function toNode(line: string): YamlNode {
  const key = KEY.exec(line);
  // An anchor only gives the value a second name.
  const value = line.slice(key?.[0].length ?? 0).replace(/^&\S+\s*/, "");
  return { key: (key?.[1] ?? key?.[2] ?? key?.[3] ?? "").trim(), value, children: [] };
}

/** The outline of a YAML file. */
export function parseYaml(text: string): YamlNode {
  const top: YamlNode = { key: "", value: "", children: [] };
  const open = [{ indent: -1, node: top }];
  for (const line of text.split("\n")) {
    const content = line.replace(/(^|\s)#.*/s, "").trim();
    if (content === "") continue;
    // A list's items may start in the same column as its key.
    const isItem = /^-(\s|$)/.test(content);
    const indent = line.search(/\S/) + (isItem ? 1 : 0);
    while (open.at(-1)!.indent >= indent) open.pop();
    const node = toNode(isItem ? content.slice(1).trimStart() : content);
    open.at(-1)!.node.children.push(node);
    open.push({ indent, node });
  }
  return top;
}

/** The entries of a map or list, whether it is indented or in brackets. */
export function entriesOf(node: YamlNode | undefined): YamlNode[] {
  if (!node) return [];
  const { value, children } = node;
  const opening = value || (children[0]?.key === "" ? children[0].value : "");
  if (!/^[[{](?!\{)/.test(opening)) return children;
  const flat = ({ key, value, children }: YamlNode): string =>
    `${key && `"${key}": `}${value} ${children.map(flat).join(" ")}`;
  return flowItems(flat({ ...node, key: "" })).map(toNode);
}

/** The entry of a map that has this key. */
export function field(node: YamlNode | undefined, key: string): YamlNode | undefined {
  return entriesOf(node).find((entry) => entry.key === key);
}

/** A scalar without its quotes; "" when there is none. */
export function textOf(node: YamlNode | undefined): string {
  return node?.value.replace(/^(["'])(.*)\1$/, "$2") ?? "";
}
