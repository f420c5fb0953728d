import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { LoadHooks } from '../options.ts';
import type { Download } from './entries.ts';

/** Saves what the address holds, following redirects. Throws unless it is whole and as expected. */
export async function download(
  { url, checksum }: Download,
  path: string,
  { onProgress, signal }: LoadHooks,
): Promise<void> {
  const response = await fetch(url, { headers: { 'accept-encoding': 'identity' }, signal });
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  const size = Number(response.headers.get('content-length'));
  const [algorithm, expected] = checksum?.split(':') ?? ['sha256'];
  const hash = createHash(algorithm);

  async function* pieces() {
    let received = 0;
    for await (const piece of response.body ?? []) {
      hash.update(piece);
      received += piece.length;
      if (size > 0) onProgress?.(Math.min(1, received / size));
      yield piece;
    }
  }
  await writeFile(path, pieces());
  const actual = hash.digest('hex');
  if (expected && actual !== expected) {
    throw new Error(`its ${algorithm} checksum is ${actual}, and should be ${expected}`);
  }
}
