/** An edit or a file that the desk cannot take. Its message is written for the editor, and nothing has changed. */
export class Refusal extends Error {}
