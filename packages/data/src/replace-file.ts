import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export type Content = string | Uint8Array | Iterable<string> | AsyncIterable<string>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The files that are being written. */
const drafts = new Set<string>();

function discardDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/** A signal ends the process without an `exit` event, unless the program has a listener for it. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 0) return;
  discardDrafts();
  process.kill(process.pid, signal);
}

/** Writes beside the target and renames, which is atomic. */
export async function replaceFile(target: string, content: Content, mode?: number): Promise<void> {
  const draft = join(dirname(target), `.sparsecf-${randomUUID()}.tmp`);
  if (drafts.add(draft).size === 1) {
    process.once('exit', discardDrafts);
    // First in line, so that the program's own `once` listeners are still there to be counted.
    for (const signal of SIGNALS) process.prependOnceListener(signal, onSignal);
  }
  try {
    await writeFile(draft, content, { mode, flush: true });
    await rename(draft, target);
  } finally {
    drafts.delete(draft);
    if (drafts.size === 0) {
      process.off('exit', discardDrafts);
      for (const signal of SIGNALS) process.off(signal, onSignal);
    }
    rmSync(draft, { force: true });
  }
}
