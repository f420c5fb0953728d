// Reading against parsing alone, and how its time and memory grow. Every run is a fresh process, as
// a user's is. Epinions is the real one if SPARSECF_DATA has it; `--large` reads a file of 2 GB.
import { statSync } from 'node:fs';
import { median } from 'simple-statistics';
import { inTurns, megabytesOf, node } from './process.ts';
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
    import Papa from ${JSON.stringify(import.meta.resolve('papaparse'))};
    const run = () => new Promise((complete) => {
      const file = createReadStream(path);
      const bytes = path.endsWith('.gz') ? file.pipe(createGunzip()) : file;
      Papa.parse(bytes.setEncoding('utf8'), { chunk() {}, complete });
    });`,
};

function commandFor(job: string, path: string) {
  return node(
    '--input-type=module',
    '-e',
    `const path = ${JSON.stringify(path)};
    ${job}
    const start = performance.now();
    await run();
    console.log(JSON.stringify({ seconds: { reading: (performance.now() - start) / 1000 } }));`,
  );
}

function report(name: string, path: string, repeats: number): void {
  const commands = [jobs.inspect, jobs.papaparse].map((job) => commandFor(job, path));
  const [ours, theirs] = inTurns(commands, repeats);
  const seconds = ours.map(({ output }) => output.seconds.reading);
  const parsing = median(theirs.map(({ output }) => output.seconds.reading));
  const spread = `${Math.min(...seconds).toFixed(2)}–${Math.max(...seconds).toFixed(2)}`;
  console.log(
    `${name}, ${(statSync(path).size / 1e6).toFixed(0)} MB: ${median(seconds).toFixed(2)} s (${spread}), ` +
      `${(median(seconds) / parsing).toFixed(1)} × papaparse's ${parsing.toFixed(2)} s, ` +
      `peak ${megabytesOf(ours).toFixed(0)} MB`,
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
