/** They try the package as users install it, and every example in its docs. */
const shipped = ['tools/test/{docs,package}.test.ts'];

const shared = {
  // Files share their process, so the library is loaded and compiled once for each core.
  isolate: false,
  unstubEnvs: true,
  restoreMocks: true,
  // Generous, because other tests run on the same cores.
  testTimeout: 240_000,
  hookTimeout: 120_000,
  // Some tests load the built library, and Node runs it as it is.
  server: { deps: { external: [/\/dist\//] } },
};

const code = { include: ['{apps/*,packages/*,tools}/test/*.test.ts'], exclude: shipped };

export default {
  test: {
    globalSetup: ['tools/test/scratch.ts'],
    // Many tests wait for a process, which would leave a core idle.
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'code', ...code } },
      { test: { ...shared, name: 'shipped', include: shipped } },
    ],
  },
};
