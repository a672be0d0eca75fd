// The four services of docker-compose.yml as processes on loopback. Only their addresses and folders are changed.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import getPort from 'get-port';
import { MongoClient } from 'mongodb';
import { readCompose } from '@/deploy/compose.fixture';
import { findMongod } from '@/platform/mongo/find-mongod';
import { randomToken } from '@/platform/secrets';
import { runCommand } from '@/testing/command';
import { scratchFolder } from './start-portal';

export const DOMAIN = 'portal.test';
const HOST = '127.0.0.1';

/** `stop` must be called even if `start` rejects. */
export function stackOf(compose: string, traefik: string) {
  const stops = [];
  const printed = { traefik: '', portal: '', ingester: '', mongodb: '' };

  function run(name, [program, ...args], environment) {
    const child = spawn(program, args, { env: { PATH: process.env.PATH, ...environment } });
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed[name] += text));
    const ended = once(child, 'exit');
    stops.push(() => child.kill('SIGKILL') && ended);
  }

  async function start() {
    const folder = await scratchFolder();
    stops.push(() => rm(folder, { recursive: true, force: true }));
    // Stands in for Let's Encrypt. It hangs up, so Traefik serves a certificate of its own making.
    const authority = { calls: 0 };
    const mock = createServer((socket) => ++authority.calls && socket.destroy());
    await once(mock.listen(0, HOST), 'listening');
    stops.push(() => mock.close());

    const ports = {};
    for (const port of [8080, 8443, 8082, 3000, 27017]) ports[port] = await getPort({ host: HOST });
    const variables = {
      BACKPLANE_DOMAIN: DOMAIN,
      BACKPLANE_ACME_URL: `https://${HOST}:${mock.address().port}/directory`,
      MONGODB_PASSWORD: randomToken(),
    };
    const { services, networks } = await readCompose(compose, variables);
    const log = join(folder, 'log/access.log');
    const places = {
      '/var/log/traefik': dirname(log),
      '/var/lib/traefik': folder,
      '/etc/backplane/routes.yml': join(folder, 'routes.yml'),
      '/etc/backplane': resolve('deploy'),
      '/data': join(folder, 'data'),
      '0.0.0.0': HOST,
      [networks.edge.ipam.config[0].subnet]: HOST,
    };
    const place = new RegExp(
      `${Object.keys(places).join('|')}|(?:\\w[\\w.]*)?:(${Object.keys(ports).join('|')})\\b`,
      'g',
    );
    const local = (text) => text.replace(place, (found, port) => (port ? `${HOST}:${ports[port]}` : places[found]));
    const localValues = (values) =>
      Object.fromEntries(Object.entries(values).map(([name, text]) => [name, local(text)]));
    if (JSON.stringify(services).includes('letsencrypt')) throw new Error("Traefik would call Let's Encrypt.");

    await Promise.all(['log', 'mongo'].map((name) => mkdir(join(folder, name))));
    await writeFile(join(folder, 'routes.yml'), local(await readFile('deploy/routes.yml', 'utf8')));
    const mongod = [(await findMongod(undefined)).path, ...services.mongodb.command.slice(1), '--nounixsocket'];
    run('mongodb', [...mongod, '--dbpath', join(folder, 'mongo'), '--bind_ip', HOST, '--port', `${ports[27017]}`]);
    // What the image's entry point does.
    const { MONGO_INITDB_ROOT_USERNAME: createUser, MONGO_INITDB_ROOT_PASSWORD: pwd } = services.mongodb.environment;
    const client = new MongoClient(`mongodb://${HOST}:${ports[27017]}`);
    await client
      .db('admin')
      .command({ createUser, pwd, roles: ['root'] })
      .finally(() => client.close());

    const settings = { ...localValues(services.portal.environment), PORT: `${ports[3000]}` };
    const backplane = [process.execPath, 'bin/backplane.js'];
    run('portal', [...backplane, ...services.portal.command.map(local)], settings);
    run(
      'ingester',
      [...backplane, ...services.ingester.command.map(local)],
      localValues(services.ingester.environment),
    );
    const entryPoint = JSON.parse(/^ENTRYPOINT (.*traefik.*)/m.exec(await readFile('Dockerfile', 'utf8'))[1]);
    const words = [...entryPoint, ...services.traefik.command].map((word) =>
      word === 'traefik' ? traefik : local(word),
    );
    run('traefik', words, { ...services.traefik.environment, ROTATION_CHECK_SECONDS: '0.2' });

    return {
      ports,
      log,
      authority,
      async command(...args) {
        const { code, stdout, stderr } = await runCommand(args, settings);
        if (code !== 0) throw new Error(stderr);
        return stdout.trim();
      },
      /** Runs that service's health check, and rejects if it fails. */
      checkHealth(name) {
        const [program, ...args] = services[name].healthcheck.test
          .slice(1)
          .flatMap((word) => (word === 'backplane' ? backplane : local(word)));
        return promisify(execFile)(program, args, { env: { PATH: process.env.PATH, ...settings } });
      },
    };
  }

  async function stop() {
    for (const one of stops.reverse()) await one();
  }
  return { start, stop, printed };
}
