// Paths use "/" everywhere. A project path is relative to the root, and the root itself is "".

/** Whether `path` starts at the top of a file system or drive. */
export function isAbsolute(path: string): boolean {
  return path[0] === "/" || (path[1] === ":" && path[2] === "/");
}

/** Joins parts and folds "." and "..". A relative path that climbs keeps its leading "..". */
export function join(...parts: string[]): string {
  let whole = "";
  for (const part of parts) if (part !== "") whole = whole === "" ? part : `${whole}/${part}`;
  if (!/(^|\/)\.\.?(\/|$)|\/(\/|$)/.test(whole)) return whole;
  const top = whole.startsWith("/") ? "/" : "";
  const kept: string[] = [];
  for (const name of whole.split("/")) {
    if (name === "" || name === ".") continue;
    if (name !== "..") kept.push(name);
    else if (kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (!top) kept.push(name);
  }
  return top + kept.join("/");
}

/** The path of `name` in `folder`, where neither needs folding. */
export function child(folder: string, name: string): string {
  return folder === "" || folder === "/" ? folder + name : `${folder}/${name}`;
}

/** `path` as seen from `folder`, unless it is absolute. */
export function resolve(folder: string, path: string): string {
  return isAbsolute(path) ? join(path) : join(folder, path);
}

/** The folder that holds `path`. */
export function dirname(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash === 0 ? "/" : path.slice(0, Math.max(slash, 0));
}

/** The last name in `path`. */
export function basename(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The last name in `path` without its extension. */
export function stem(path: string): string {
  const name = basename(path);
  return name.slice(0, name.length - extension(name).length);
}

/** The extension with its dot, such as ".md", or "". */
export function extension(path: string): string {
  return /[^/](\.[A-Za-z0-9]{1,10})$/.exec(path.slice(-12))?.[1] ?? "";
}

/** The way from `folder` to `path`; "" when they are the same. */
export function relative(folder: string, path: string): string {
  const [from, to] = [folder, path].map((each) => each.split("/").filter(Boolean));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  if (folder === "") return !leavesRoot(path);
  return path === folder || path.startsWith(child(folder, ""));
}

/** Whether a folded path leads out of the project. */
export function leavesRoot(path: string): boolean {
  return path === ".." || path.startsWith("../") || isAbsolute(path);
}

/** `folder` and every folder above it, nearest first. */
export function ancestors(folder: string): string[] {
  const found = [folder];
  while (folder !== "" && folder !== "/") found.push(folder = dirname(folder));
  return found;
}

/** A path that the operating system or the user gave, with "/" between its names. */
export function fromNative(path: string): string {
  return Deno.build.os === "windows" ? path.replace(/^\\\\\?\\/, "").replaceAll("\\", "/") : path;
}

/** No more of the folders above a document than this are searched, besides the root. */
const MAX_LEVELS = 12;

/** As `ancestors`, but in a very deep tree only the nearest and the root, which bounds the work. */
export function nearAncestors(folder: string): string[] {
  const found = [folder];
  while (folder !== "") found.push(folder = found.length < MAX_LEVELS ? dirname(folder) : "");
  return found;
}
