/** Something wrong with the caller's data or options. Its message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}
