/** `text` as one word of a command that the model may run, so that a shell takes it as it is. */
export function shellWord(text: string): string {
  return /^[\w./@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
