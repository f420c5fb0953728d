// Reading against parsing alone, and how its time and memory grow. Every run is a fresh process, as
// a user's is. Epinions is the real one if SPARSECF_DATA has it; `--large` reads a file of 2 GB.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { median } from 'simple-statistics';
import { realSet, syntheticFile } from './sets.ts';

const library = new URL('../../dist/index.js', import.meta.url).href;

/** Each job imports what it needs, then defines `run`, which is timed on the file at `path`. */
const jobs = {
  inspect: `
    import { inspect } from ${JSON.stringify(library)};
    const run = () => inspect(path);`,
  papaparse: `
    import { createReadStream } from 'node:fs';
    import { createGunzip } from 'node:zlib';
    import Papa from 'papaparse';
    const run = () => new Promise((complete) => {
      const file = createReadStream(path);
      const bytes = path.endsWith('.gz') ? file.pipe(createGunzip()) : file;
      Papa.parse(bytes.setEncoding('utf8'), { chunk() {}, complete });
    });`,
};

function evaluate(code: string): string {
  const cwd = new URL('..', import.meta.url);
  return execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd,
    encoding: 'utf8',
  });
}

function measure(job: keyof typeof jobs, path: string): { seconds: number; megabytes: number } {
  return JSON.parse(
    evaluate(`
      const path = ${JSON.stringify(path)};
      ${jobs[job]}
      const start = performance.now();
      await run();
      const seconds = (performance.now() - start) / 1000;
      console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));`),
  );
}

function report(name: string, path: string, repeats: number): void {
  const runs = Array.from({ length: repeats }, () => ({
    ours: measure('inspect', path),
    theirs: measure('papaparse', path),
  }));
  const seconds = runs.map(({ ours }) => ours.seconds);
  const parsing = median(runs.map(({ theirs }) => theirs.seconds));
  const spread = `${Math.min(...seconds).toFixed(2)}–${Math.max(...seconds).toFixed(2)}`;
  console.log(
    `${name}, ${(statSync(path).size / 1e6).toFixed(0)} MB: ${median(seconds).toFixed(2)} s (${spread}), ` +
      `${(median(seconds) / parsing).toFixed(1)} × papaparse's ${parsing.toFixed(2)} s, ` +
      `peak ${median(runs.map(({ ours }) => ours.megabytes)).toFixed(0)} MiB`,
  );
}

const TOYS_MILLIONS = 3.9;

const epinions = realSet('epinions/ratings.tsv.gz');
report(epinions ? 'Epinions' : 'synthetic Epinions', epinions ?? syntheticFile('epinions'), 7);

for (const millions of process.argv.includes('--large') ? [39] : [1, TOYS_MILLIONS, 10]) {
  const name = `synthetic Toys, ${millions} million ratings`;
  const path = syntheticFile('amazon-toys', { factor: millions / TOYS_MILLIONS });
  report(name, path, millions > 10 ? 1 : 3);
}
