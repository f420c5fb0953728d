import type { Scale, Setting } from '@sparsecf/core';
import type { Blend } from './blend/features.ts';
import type { Linking } from './top-n/linking.ts';
import type { StoredLinks } from './top-n/stored-links.ts';

/** What a model has besides its ratings. With neither a setting nor a blend, it predicts no ratings. */
export interface Fitted {
  readonly scale: Scale;
  readonly threshold: number;
  readonly setting: Setting | null;
  readonly blend: Blend | null;
  readonly linking: Linking;
  /** Those of the most rated items, which would cost the most to work out when asked for. */
  readonly links: StoredLinks;
}
