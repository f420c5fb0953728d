// Compiles the AssemblyScript kernels into a module of the source, so that only those who change
// them need the compiler to run. With --check it says whether that module is up to date.
import { readFileSync, writeFileSync } from 'node:fs';

// Imported by address, since its types would replace Node's globals in the whole project.
const { default: asc } = await import(import.meta.resolve('assemblyscript/asc'));

const folder = new URL('../packages/recommender/', import.meta.url);
const target = new URL('src/dense/compiled.ts', folder);

const { error, stderr, binary } = await asc.compileString(
  readFileSync(new URL('assembly/dense.ts', folder), 'utf8'),
  { optimizeLevel: 3, enable: ['simd'], runtime: 'stub', importMemory: true, initialMemory: 1 },
);
if (error || !binary) throw new Error(String(stderr));

const text = `// Written by tools/assemble.js from assembly/dense.ts.
export const COMPILED =
  '${Buffer.from(binary).toString('base64')}';
`;
if (!process.argv.includes('--check')) writeFileSync(target, text);
else if (readFileSync(target, 'utf8').replaceAll('\r', '') !== text) {
  console.error('assembly/dense.ts has changed: run node tools/assemble.js');
  process.exitCode = 1;
}
