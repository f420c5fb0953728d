import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run a temporary folder of its own, so that no test has to clear up. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'sparsecf-'));
  // Windows reads TEMP, and the others TMPDIR.
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
