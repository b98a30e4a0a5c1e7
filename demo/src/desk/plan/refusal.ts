/** An edit or a file that the desk cannot take. Its message is written for the editor, and nothing has changed. */
export class Refusal extends Error {}

/** What a refusal says. Any other error is thrown on. */
export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}
