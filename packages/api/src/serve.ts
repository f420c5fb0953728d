// The entry `sparsecf/serve`. Nothing that it reaches imports a Node module.
import { InputError } from '@sparsecf/core';
import { extendComponents, type PluginComponent } from '@sparsecf/plugins';
import { checkOptions, type Model, modelFromBytes } from '@sparsecf/serve';

export { InputError } from '@sparsecf/core';
export type * from './model-types.ts';

export interface OpenOptions {
  /** The similarities, selectors and formulas, if any, that the model was fitted with as plug-ins. */
  readonly plugin?: PluginComponent | readonly PluginComponent[];
}

/** Opens a model from its file's bytes. It goes on reading them, so leave them as they are. */
export async function openModel(
  bytes: Uint8Array | ArrayBuffer,
  options?: OpenOptions,
): Promise<Model> {
  const { plugin = [] } = checkOptions(options, ['plugin']);
  const file = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
  if (!ArrayBuffer.isView(file))
    throw new InputError("expected a model file's bytes, as a Uint8Array");
  const registry = extendComponents([plugin].flat());
  const whole = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return modelFromBytes(whole, registry).catch((cause) => {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`can't open the model: ${cause.message}`, { cause });
  });
}
