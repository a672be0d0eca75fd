// Brings a checkout up to date before anything runs. It has no dependencies, as it is what installs them.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLock } from '../platform/folder-lock.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

Object.assign(process.env, { BACKPLANE_PACKAGE_ROOT: root, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' });

export const FEATURES = [
  'accounts',
  'analytics',
  'audio',
  'circuit',
  'gallery',
  'ingest',
  'platform',
  'portal',
  'tracker',
  'wasm',
];
export const TSX = 'node_modules/tsx/dist/cli.mjs';

/** What each build step reads, and how it is run. */
const STEPS = {
  'database client': { reads: ['prisma/schema'], runs: ['node_modules/prisma/build/index.js', 'generate'] },
  command: { reads: [...FEATURES, 'cli', 'demo', 'build/command.ts'], runs: [TSX, 'build/command.ts'] },
  assets: { reads: ['audio', 'wasm', 'build'], runs: [TSX, 'build/assets.ts'] },
  site: {
    reads: [...FEATURES, 'app', 'ui', 'next.config.js', 'postcss.config.js'],
    runs: ['node_modules/next/dist/bin/next', 'build'],
  },
  package: {
    reads: ['dist/stamps/command', 'dist/stamps/assets', 'dist/stamps/site', 'prisma/migrations'],
    runs: [TSX, 'build/package.ts'],
  },
};

/**
 * Runs a program and shows what it printed only if it fails.
 * @param {string} what
 * @param {string} program
 * @param {string[]} args
 * @param {string} cwd
 */
async function runQuietly(what, program, args, cwd) {
  const shell = program === 'npm' && process.platform === 'win32';
  const child = spawn(program, args, { cwd, shell, stdio: ['ignore', 'pipe', 'pipe'] });
  /** @type {Buffer[]} */
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => printed.push(chunk));
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${Buffer.concat(printed)}\n${what} failed.`);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @param {string} folder */
function isInstalled(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/**
 * @param {string} path
 * @returns {string[]} The name, size and time of each source file at or below `path`.
 */
function describeSources(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || /\.(test|fixture)\.tsx?$/.test(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeSources(join(path, name)));
}

/**
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 */
async function unlessDone(isDone, work) {
  if (isDone()) return;
  mkdirSync(join(root, 'dist/stamps'), { recursive: true });
  await withLock(join(root, 'dist/lock'), async () => (isDone() ? undefined : work()));
}

/** @param {string} folder */
export function install(folder) {
  return unlessDone(
    () => isInstalled(folder),
    () => {
      console.error('Installing packages…');
      // The last two undo what an `npm install --global` or `npm pack --dry-run` around us passes down.
      const flags = ['--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false'];
      return runQuietly('npm ci', 'npm', ['ci', ...flags], folder);
    },
  );
}

/** @param {keyof typeof STEPS} name */
function build(name) {
  const { reads, runs } = STEPS[name];
  const stampFile = join(root, 'dist/stamps', name);
  const sources = [...reads, 'package-lock.json'].flatMap((path) => describeSources(join(root, path)));
  const stamp = createHash('sha256').update(sources.join('\n')).digest('hex');
  return unlessDone(
    () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp,
    async () => {
      console.error(`Building the ${name}…`);
      rmSync(stampFile, { force: true });
      await runQuietly(`Building the ${name}`, process.execPath, runs, root);
      writeFileSync(stampFile, stamp);
    },
  );
}

/**
 * Installs, and builds every step up to `last` whose sources have changed. Exits with the cause if one fails.
 * @param {keyof typeof STEPS} last
 */
export async function prepare(last) {
  const names = /** @type {(keyof typeof STEPS)[]} */ (Object.keys(STEPS));
  try {
    await install(root);
    for (const name of names.slice(0, names.indexOf(last) + 1)) await build(name);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
