packages:
  - apps/*
  - benchmarks
  - packages/*
  - tools

allowBuilds:
  esbuild: false
  msgpackr-extract: false

catalog:
  "@streamparser/json": ^0.0.26
  "@types/cli-progress": ^3.11.6
  "@types/html-escaper": ^3.0.4
  "@types/node": ^26.6.13
  "@types/papaparse": ^5.5.3
  "@types/yargs": ^17.0.35
  "@types/yauzl": ^3.4.0
  bullmq: ^6.9.14
  cli-progress: ^3.12.0
  env-paths: ^4.0.0
  esbuild: ^0.28.2
  fast-check: ^5.0.1
  fastest-levenshtein: ^1.0.16
  fflate: ^0.8.4
  html-escaper: ^3.0.3
  hyparquet: ^1.35.6
  hyparquet-compressors: ^1.1.6
  hyparquet-writer: ^0.17.0
  ioredis: ^6.2.0
  js-tokens: ^10.0.3
  jstat: ^2.0.0
  ml-matrix: ^6.15.1
  p-retry: ^9.0.0
  papaparse: ^5.7.2
  playwright-core: ^1.66.1
  pure-rand: ^8.4.2
  read-excel-file: ^9.3.20
  simple-statistics: ^8.0.1
  string-width: ^9.0.0
  stubborn-fs: ^2.0.0
  tar: ^8.2.9
  tinybench: ^6.2.7
  tinypool: ^2.2.0
  undici: ^8.14.1
  vega: ^6.5.0
  vega-lite: ^6.6.0
  vitest: ^5.1.2
  write-excel-file: ^4.1.23
  yargs: ^18.2.1
  yauzl: ^3.4.0
  zod: ^4.7.3
