import { defineConfig } from 'vitest/config';

// Generous, because the tests of other packages run on the same cores.
export default defineConfig({ test: { testTimeout: 60_000 } });
