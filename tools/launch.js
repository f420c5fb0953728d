// Behind every npm script: installs the workspace with the pinned pnpm, then runs turbo tasks.
// It runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const [task, ...rest] = process.argv.slice(2);

// npm hands its own flags to scripts. These would send pnpm to another folder or make it skip work.
const inheritedFlag = /^npm_config_(global|location|prefix|omit|production|dry_run|json|force)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inheritedFlag.test(name))),
  TURBO_TELEMETRY_DISABLED: '1',
};

/**
 * Runs a program and gives what it printed, or ends this process if it fails.
 * @param {string[]} command
 * @param {'show' | 'hide'} output Hidden output still appears on a failure, on standard error.
 */
function run([program, ...args], output, PATH = process.env.PATH) {
  const result = spawnSync(program, args, {
    cwd: root,
    env: { ...env, PATH },
    encoding: 'utf8',
    stdio: output === 'show' ? 'inherit' : 'pipe',
  });
  if (result.status === 0) return result.stdout;
  console.error([result.error, result.stdout, result.stderr].filter(Boolean).join('\n'));
  process.exit(result.status ?? 1);
}

/**
 * @param {string[]} tasks
 * @param {'show' | 'hide'} output
 */
function runTasks(tasks, output) {
  const npm = [process.execPath, process.env.npm_execpath ?? ''];
  const pnpm = [...npm, 'exec', '--yes', '--', manifest.packageManager];
  run([...pnpm, 'install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], 'hide');
  // npm 12 runs no install scripts, which leaves pnpm's command a script that turbo can't start.
  const binary = run([...pnpm, 'exec', 'node', '-p', 'process.env.npm_execpath'], 'hide').trim();
  const path = dirname(binary) + delimiter + process.env.PATH;
  run([binary, 'exec', 'turbo', 'run', '--concurrency=100%', ...tasks], output, path);
}

/**
 * Becomes a built script.
 * @param {string} path
 * @param {string[]} args
 */
async function runScript(path, args) {
  // Paths on the command line mean what they meant where the user typed them.
  process.chdir(process.env.INIT_CWD ?? '.');
  const script = new URL(path, root);
  process.argv = [process.execPath, fileURLToPath(script), ...args];
  await import(script.href);
}

if (task === 'start') {
  console.error('Installing and building what has changed…');
  runTasks(['build'], 'hide');
  await runScript(manifest.bin.sparsecf, rest.length > 0 ? rest : ['sweep']);
} else if (task === 'bench') {
  runTasks(['build'], 'hide');
  const [name = 'peers', ...args] = rest;
  await runScript(`benchmarks/src/${name}.ts`, args);
} else if (task === 'prepare') {
  // pnpm also calls this at the end of the install that we start.
  if (!process.env.npm_config_user_agent?.startsWith('pnpm')) runTasks(['build'], 'hide');
} else {
  runTasks([task, ...rest], 'show');
}
