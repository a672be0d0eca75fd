// Gathers what an installed Backplane runs into dist/package, laid out as in a checkout.
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { name, version } from '@/package.json';
import { traceServerFiles } from './trace-server';

const TARGET = 'dist/package';
const SITE = 'dist/web';
/** Of what Next writes, these serve only the next build, the type checker or a debugger. */
const NOT_SERVED = /^(build|cache|dev|diagnostics|node_modules|turbopack|types)[\\/]|^trace|\.(map|nft\.json)$/;

async function write(path: string, content: string): Promise<void> {
  await mkdir(dirname(join(TARGET, path)), { recursive: true });
  await writeFile(join(TARGET, path), content);
}

const copy = (path: string) => cp(path, join(TARGET, path), { recursive: true, dereference: true });

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

/** The site imports each unbundled package through a link named `package-hash`, and a tarball holds no links. */
const links = (await filesIn(join(SITE, 'node_modules')))
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(@[^/]+\/)?[^/]+-[0-9a-f]{16}$/.test(path));
const linkedPackage = (link: string) => link.replace(/-[0-9a-f]{16}$/, '');

async function copyFromSite(file: string): Promise<void> {
  const path = join(SITE, file);
  if (!/\.js(on)?$/.test(file)) return copy(path);
  let text = await readFile(path, 'utf8');
  for (const link of links) text = text.replaceAll(link, linkedPackage(link));
  if (file.startsWith('required-server-files')) text = text.replaceAll(JSON.stringify(process.cwd()).slice(1, -1), '.');
  await write(path, text);
}

await rm(TARGET, { recursive: true, force: true });
const siteFiles = await filesIn(SITE);
for (const file of siteFiles) if (!NOT_SERVED.test(file)) await copyFromSite(file);
const traces = siteFiles.filter((file) => file.endsWith('.nft.json')).map((file) => join(SITE, file));
for (const path of await traceServerFiles(traces, links.map(linkedPackage))) await copy(path);
for (const path of ['dist/cli', 'public', 'prisma/migrations', 'next.config.js']) await copy(path);
await write('package.json', JSON.stringify({ name, version, type: 'module' }));
await write('bin/run.js', '// Commands run this to build what they need. An installed package has it all.\n');
