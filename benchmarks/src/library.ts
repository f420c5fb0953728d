import { pathToFileURL } from 'node:url';
import type * as Library from '@sparsecf/api';
import { root } from './process.ts';

/** The built library, as users get it. */
export const library: typeof Library = await import(pathToFileURL(`${root}dist/index.js`).href);
