import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import getPort from 'get-port';
import { vi } from 'vitest';
import { TRAEFIK_FLAGS } from './format/traefik-settings';

const PATIENCE = { timeout: 60_000, interval: 20 };
const CLIENTS = 4;

/** A real Traefik on loopback before a backend of ours. `sent` is what its clients saw. */
export async function startTraefik(program, log) {
  const backend = createServer(({ url }, response) => {
    const number = Number(url.slice(1));
    response.writeHead(number % 9 ? 200 : 500).end('x'.repeat(number % 50));
  }).listen(0, '127.0.0.1');
  await once(backend, 'listening');
  const routes = join(dirname(log), 'routes.yml');
  const services = { site: { loadBalancer: { servers: [{ url: `http://127.0.0.1:${backend.address().port}` }] } } };
  writeFileSync(
    routes,
    JSON.stringify({ http: { routers: { site: { rule: 'PathPrefix(`/`)', service: 'site' } }, services } }),
  );
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const flags = [
    ...['--global.checknewversion=false', '--global.sendanonymoususage=false'],
    ...[`--entrypoints.web.address=${address}`, `--providers.file.filename=${routes}`],
    ...TRAEFIK_FLAGS.replace(/(?<=filepath=).*/, log).split('\n'),
  ];
  const child = spawn(program, flags, { stdio: 'ignore' });
  const ended = once(child, 'exit');

  const sent = { requests: 0, bytes: 0, statuses: {}, referrers: {} };
  const copies = [];
  let numbered = 0;
  async function request() {
    const number = ++numbered;
    const referrer = `site-${number % 7}.example`;
    const response = await fetch(`http://${address}/${number}`, { headers: { Referer: `https://${referrer}/` } });
    const { byteLength } = await response.arrayBuffer();
    sent.requests++;
    sent.bytes += byteLength;
    sent.statuses[response.status] = (sent.statuses[response.status] ?? 0) + 1;
    sent.referrers[referrer] = (sent.referrers[referrer] ?? 0) + 1;
  }
  const files = () => [...copies, log];
  const linesIn = (file) => readFileSync(file, 'latin1').split('\n').length - 1;
  const nextCopy = () => copies[copies.push(`${log}.${copies.length + 1}`) - 1];
  const stop = () => Promise.all([child.kill('SIGKILL') && ended, backend.close()]);
  // Until it has loaded its routes, Traefik answers 404 and logs nothing.
  const isRouting = () =>
    fetch(`http://${address}/1`).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    await vi.waitUntil(isRouting, PATIENCE);
    await vi.waitUntil(() => readFileSync(log, 'latin1').includes('"DownstreamStatus":200'), PATIENCE);
  } catch (error) {
    await stop();
    throw error;
  }
  truncateSync(log);

  return {
    sent,
    files,
    stop,
    async send(count) {
      const client = async () => {
        for (let left = count / CLIENTS; left > 0; left--) await request();
      };
      await Promise.all(Array.from({ length: CLIENTS }, client));
    },
    async renameLog() {
      renameSync(log, nextCopy());
      child.kill('SIGUSR1');
      await vi.waitUntil(() => existsSync(log), PATIENCE);
    },
    /** Waits until every request that was sent is in the log. */
    async copyAndTruncateLog() {
      await vi.waitUntil(() => files().reduce((sum, file) => sum + linesIn(file), 0) === sent.requests, PATIENCE);
      copyFileSync(log, nextCopy());
      truncateSync(log);
    },
  };
}
