import type { Hooks, Progress } from '@sparsecf/api';
import { SingleBar } from 'cli-progress';

/** Work that is over within this time shows no progress at all. */
const QUIET_MS = 1500;

/** Shows notes and progress on standard error: a bar on a terminal, or a line now and then in a log. */
export function showProgress(): Required<Omit<Hooks, 'signal'>> & { stop(): void } {
  let bar: SingleBar | undefined;
  let current: (Progress & { started: number }) | undefined;

  function stop(): void {
    bar?.stop();
    bar = undefined;
  }

  function onProgress({ stage, fraction }: Progress): void {
    const now = performance.now();
    if (current?.stage !== stage || fraction < current.fraction) {
      stop();
      current = { stage, fraction, started: now };
    }
    const elapsed = now - current.started;
    if (elapsed < QUIET_MS || fraction === current.fraction) return;
    const left = duration((elapsed * (1 - fraction)) / (fraction - current.fraction));
    if (bar) bar.update(fraction, { left });
    else if (fraction < 1) bar = startBar(stage, fraction, left);
  }

  function onNote(line: string): void {
    stop();
    // A note marks a change of pace, as after resuming, so the time left is estimated afresh.
    current = undefined;
    console.error(line);
  }
  return { onNote, onProgress, stop };
}

function startBar(stage: string, fraction: number, left: string): SingleBar {
  const bar = new SingleBar({
    format: `${stage} [{bar}] {percentage}%, {left} left`,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    // Leaves the terminal's modes alone, so that Ctrl-C needs no handler and acts at once.
    linewrap: true,
  });
  bar.start(1, fraction, { left });
  return bar;
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
