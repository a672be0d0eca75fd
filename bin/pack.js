// npm's `prepare` script. It builds dist/package for `npm pack` and for an install from a git address.
import { cpSync, existsSync, lstatSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { prepare, root } from './prepare.js';

const { npm_command: command, npm_config_local_prefix: project = root, npm_config_global_prefix: prefix } = process.env;

/**
 * For `npm install --global git+…`, npm links its temporary clone into the prefix, unpacks the package through that
 * link and then deletes the clone (https://github.com/npm/cli/issues/3692). It needs a real folder there, with
 * the dependencies that the link displaced.
 */
function replaceLinkToClone() {
  if (!prefix || !root.includes('_cacache')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/backplane');
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (relative(realpathSync(installed), root) !== '') return;
  unlinkSync(installed);
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path === '' || dev || !existsSync(join(root, path))) continue;
    cpSync(join(root, path), join(installed, path), { recursive: true });
  }
}

// npm also runs this script after `npm ci` in a checkout, which builds only when something is started.
if (command === 'pack' || command === 'publish' || relative(realpathSync(project), root) !== '') {
  await prepare('package');
  replaceLinkToClone();
}
