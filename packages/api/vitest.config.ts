import { defineConfig } from 'vitest/config';

// The tests load the built library, and Node runs it as it is.
export default defineConfig({
  test: {
    testTimeout: 240_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/\/dist\//] } },
  },
});
