import { type Check, conformanceChecks as checksOf } from '@sparsecf/conformance';
import type { Engine } from '@sparsecf/core';
import { naiveEngine } from '@sparsecf/engine-naive';
import { builtIns } from './registry.ts';

/** The conformance suite for an engine: cases worked by hand, and agreement with the reference. */
export function conformanceChecks(engine: Engine): Check[] {
  return checksOf({ engine, reference: naiveEngine, registry: builtIns });
}
