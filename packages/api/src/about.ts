import { availableParallelism, cpus, totalmem } from 'node:os';
import type { Machine } from '@sparsecf/experiment';
import manifest from '../../../package.json' with { type: 'json' };

export const version: string = manifest.version;

export function describeMachine(): Machine {
  return {
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    platform: `${process.platform}-${process.arch}`,
    node: process.versions.node,
  };
}
