/** Bad usage or a bad file. The message names the place and the cause, and needs no stack trace. */
export class InputError extends Error {
  override name = "InputError";
}
