export default {
  test: {
    include: ['{apps,packages}/*/test/*.test.ts', 'tools/test/*.test.ts'],
    globalSetup: ['tools/test/scratch.ts'],
    // Files share their process, so the library is loaded and compiled once for each core.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    // Many tests wait for a process, which would leave a core idle.
    maxWorkers: '100%',
    // Generous, because other tests run on the same cores.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    // Some tests load the built library, and Node runs it as it is.
    server: { deps: { external: [/\/dist\//] } },
  },
};
