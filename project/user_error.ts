/** A failure that the user can act on. Its message names the cause and the remedy. */
export class UserError extends Error {}

/** What a caught value says, without its stack. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's reason for a failure, such as "Permission denied", without its absolute paths. */
export function causeOf(error: unknown): string {
  return messageOf(error).split(/ \(os error|: |; /)[0];
}
