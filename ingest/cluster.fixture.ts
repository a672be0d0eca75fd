import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import getPort, { portNumbers } from 'get-port';
import { MongoClient } from 'mongodb';
import { findMongod } from '@/platform/mongo/find-mongod';

const mongod = (await findMongod(undefined)).path;
const mongos = join(dirname(mongod), 'mongos');
export const hasMongos = existsSync(mongos);

async function command(address, ...commands) {
  const client = new MongoClient(`mongodb://${address}/?directConnection=true`, { serverSelectionTimeoutMS: 90_000 });
  try {
    for (const one of commands) await client.db('admin').command(one);
  } finally {
    await client.close();
  }
}

/** A config server, two shards and a mongos on loopback. `stop` must be called even if `url` rejects. */
export function startCluster(folder) {
  const stops = [];
  async function start(program, ...args) {
    // Below the range of outgoing connections, and above that of the embedded mongod.
    const port = await getPort({ host: '127.0.0.1', port: portNumbers(27_100 + (process.pid % 400) * 10, 32_000) });
    const child = spawn(program, [...args, '--bind_ip', '127.0.0.1', '--port', String(port), '--nounixsocket'], {
      stdio: 'ignore',
    });
    const ended = once(child, 'exit');
    stops.push(() => child.kill('SIGKILL') && ended);
    return `127.0.0.1:${port}`;
  }
  async function replicaSet(name, role) {
    mkdirSync(join(folder, name));
    const host = await start(
      mongod,
      role,
      '--replSet',
      name,
      '--dbpath',
      join(folder, name),
      '--wiredTigerCacheSizeGB',
      '0.25',
    );
    await command(host, {
      replSetInitiate: { _id: name, configsvr: role === '--configsvr', members: [{ _id: 0, host }] },
    });
    return `${name}/${host}`;
  }
  const url = (async () => {
    const [config, ...shards] = await Promise.all([
      replicaSet('config', '--configsvr'),
      replicaSet('one', '--shardsvr'),
      replicaSet('two', '--shardsvr'),
    ]);
    const router = await start(mongos, '--configdb', config);
    await command(router, ...shards.map((addShard) => ({ addShard })));
    return `mongodb://${router}/backplane`;
  })();
  return { url, stop: () => Promise.all(stops.map((stop) => stop())) };
}
