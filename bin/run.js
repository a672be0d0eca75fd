// The npm scripts that set a checkout up before they run.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { install, prepare, root, TSX } from './prepare.js';

/** @param {string[]} args */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const [task, ...rest] = process.argv.slice(2);

await prepare(task === 'assets' ? 'assets' : 'site');

if (task === 'test') {
  node('node_modules/vitest/vitest.mjs', 'run');
  node('node_modules/@playwright/test/cli.js', 'test');
}

if (task === 'trials') node('node_modules/vitest/vitest.mjs', 'run', '--config', 'trials/vitest.config.ts', ...rest);

if (task === 'bench') {
  await install(join(root, 'bench'));
  node(TSX, 'bench/main.ts', ...rest);
}
