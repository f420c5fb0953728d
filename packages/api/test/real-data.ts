import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Real ratings and outside results may not be redistributed, so they lie beside the checkout. */
export const shared = fileURLToPath(new URL('../../../../shared/', import.meta.url));
export const noRealData = !existsSync(`${shared}expected`);
