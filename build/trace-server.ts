// Next's package is 300 MB with its compiler. A running site loads a small part of it, which we carry instead.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { nodeFileTrace } from '@vercel/nft';
import { dependencies } from '@/package.json';
import { LOCKED } from './third-party';

const require = createRequire(import.meta.url);

/** Reached only while developing or building. */
const UNUSED = [
  /\.(map|d\.[cm]?ts|development\.js|dev\.js)$/,
  /^node_modules\/(@next\/(swc|safe-image)|@playwright\/|playwright|typescript\/|@typescript\/)/,
  /^node_modules\/next\/dist\/(docs|esm|pages|lib\/upgrade|server\/lib\/router-utils\/setup-dev-bundler)\b/,
  /^node_modules\/next\/dist\/(server\/dev\/next-dev-server|build\/index)\.js/,
];

/** Next looks these up by computed names before it reads next.config.js, and stops if one is missing. */
const LOOKED_UP = [
  'node_modules/next/dist/compiled/webpack',
  'node_modules/next/dist/compiled/@babel/runtime/package.json',
];

const withSlashes = (path: string) => path.replaceAll('\\', '/');
const packageOf = (path: string) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? '';

function isLeftOut(path: string): boolean {
  const isInstalledByNpm = Object.keys(dependencies).some((name) => path.startsWith(`node_modules/${name}/`));
  return isInstalledByNpm || UNUSED.some((pattern) => pattern.test(path));
}

async function filesListedIn(trace: string): Promise<string[]> {
  const { files }: { files: string[] } = JSON.parse(await readFile(trace, 'utf8'));
  return files.map((file) => withSlashes(join(dirname(trace), file)));
}

/**
 * The files in node_modules that the server loads and npm does not install. `traces` are Next's own lists of them,
 * which cover the pages, and `unbundled` the packages that those import.
 */
export async function traceServerFiles(traces: string[], unbundled: string[]): Promise<string[]> {
  const listed = (await Promise.all(traces.map(filesListedIn))).flat();
  const ofPages = [...new Set(listed)].filter(
    (path) => path.startsWith('node_modules/') && LOCKED[packageOf(path)]?.dev,
  );
  const isUnbundled = (path: string) => unbundled.some((name) => path.startsWith(`node_modules/${name}/`));
  const { fileList } = await nodeFileTrace([require.resolve('next'), ...ofPages.filter(isUnbundled)], {
    ignore: (path) => isLeftOut(withSlashes(path)),
  });
  const files = [...new Set([...ofPages, ...[...fileList].map(withSlashes)])].filter(
    (path) => path.startsWith('node_modules/') && !isLeftOut(path),
  );
  const native = files.find((path) => path.endsWith('.node'));
  if (native) throw new Error(`${native} runs on this platform only. Put the package that loads it in "dependencies".`);
  return [...files, ...LOOKED_UP];
}
