/** Whether a file's name makes it a Markdown document. */
export function isDocument(path: string): boolean {
  return /\.(md|markdown|mdx|mdc)$/i.test(path);
}
