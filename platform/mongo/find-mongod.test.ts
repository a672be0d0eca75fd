import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer, globalAgent } from 'node:https';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { findMongod } from './find-mongod';

const folder = useDataFolder();

/** A folder with a `mongod` that can do no more than say its version. */
function mongodOf(version) {
  const bin = join(folder, version, 'bin');
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, 'mongod'), `#!/bin/sh\necho "db version v${version}"\n`, { mode: 0o755 });
  return bin;
}

// A stand-in for MongoDB's download site, on loopback.
mongodOf('8.0.23');
const archive = execFileSync('tar', ['czf', '-', '8.0.23'], { cwd: folder });
const keys = execFileSync(
  'openssl',
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=mirror -addext subjectAltName=IP:127.0.0.1 -keyout - -out -'.split(' '),
  { stdio: 'pipe' },
);
let downloads = 0;
let isUp = true;
const site = createServer({ key: keys, cert: keys }, (request, response) => {
  const body = request.url.endsWith('.md5') ? `${createHash('md5').update(archive).digest('hex')}  archive` : archive;
  if (body === archive) downloads++;
  response.writeHead(isUp ? 200 : 404, { 'Content-Length': body.length }).end(body);
});
await once(site.listen(0, '127.0.0.1'), 'listening');
afterAll(() => site.close());

beforeEach(() => {
  downloads = 0;
  isUp = true;
  vi.stubEnv('PATH', folder);
  vi.stubEnv('XDG_CACHE_HOME', mkdtempSync(join(folder, 'cache-')));
  vi.stubEnv('MONGOMS_DOWNLOAD_MIRROR', `https://127.0.0.1:${site.address().port}`);
  globalAgent.options.ca = keys;
  for (const proxy of [
    'HTTPS_PROXY',
    'HTTP_PROXY',
    'https_proxy',
    'http_proxy',
    'npm_config_proxy',
    'npm_config_https-proxy',
  ])
    vi.stubEnv(proxy, '');
  return () => vi.unstubAllEnvs();
});

test('a recent mongod on PATH is taken for new data', async () => {
  vi.stubEnv('PATH', mongodOf('8.2.1'));
  expect(await findMongod(undefined)).toEqual({ path: join(folder, '8.2.1/bin/mongod'), series: '8.2' });
  expect(downloads).toBe(0);
});

test('with none to be had, one message says what was tried and what to do', async () => {
  vi.stubEnv('PATH', mongodOf('4.4.0'));
  isUp = false;
  await expect(findMongod(undefined)).rejects.toThrow(
    /set MONGODB_URL.*\n {2}PATH: has version 4\.4\n.*micromamba: not found\n.*download: .*404/,
  );
});

test('a download site without a trusted certificate is refused', async () => {
  globalAgent.options.ca = undefined;
  await expect(findMongod(undefined)).rejects.toThrow('No mongod');
  expect(downloads).toBe(0);
});

// Last, as the library remembers a download for the rest of the process.
test('stored data is never opened by another series, and the right one is downloaded once', async () => {
  vi.stubEnv('PATH', mongodOf('8.2.1'));
  for (const _ of [1, 2]) {
    expect(await findMongod('8.0')).toEqual({
      path: expect.stringContaining(process.env.XDG_CACHE_HOME),
      series: '8.0',
    });
  }
  expect(downloads).toBe(1);
});
