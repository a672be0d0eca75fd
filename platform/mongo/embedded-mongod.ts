// One mongod serves a data folder. Each process that uses it joins its clients, and the last one to leave
// stops it. It runs detached, so it outlives a killed portal, and the next process adopts it through the port file.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort, { portNumbers } from 'get-port';
import { type Db, MongoClient } from 'mongodb';
import { dataFile, dataFolder, dataPath } from '@/platform/data-folder';
import { withLock } from '@/platform/folder-lock.js';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { secret } from '@/platform/secrets';
import { joinClients, leaveClients } from './clients';
import { findMongod } from './find-mongod';

const HOST = '127.0.0.1';
const USER = 'backplane';
const AUTHENTICATION_FAILED = 18;
const PATIENCE_MS = 120_000;

const file = (name: string) => dataFile('mongo', name);
const filesFolder = () => realpath(dataFolder('mongo', 'db'));
const urlOf = (port: number) => `mongodb://${USER}:${secret('mongodb')}@${HOST}:${port}/backplane?authSource=admin`;

async function readText(path: string): Promise<string | undefined> {
  return (await readFile(path, 'utf8').catch(() => '')).trim() || undefined;
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return hasErrorCode(error, 'EPERM');
  }
}

/** mongod keeps its id in this file while it has the folder, and empties it as its last act. */
async function mayBeRunning(): Promise<boolean> {
  return isAlive(Number(await readText(dataFile('mongo/db', 'mongod.lock'))));
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, HOST, () => {
      socket.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}

async function asAdmin<T>(url: string, work: (admin: Db) => Promise<T>): Promise<T> {
  const client = new MongoClient(url, { serverSelectionTimeoutMS: 10_000 });
  try {
    return await work(client.db('admin'));
  } finally {
    await client.close();
  }
}

/** A copy of a data folder has the original's port and password, so the server is asked which files it has open. */
async function servesThisFolder(port: number): Promise<boolean> {
  const { parsed } = await asAdmin(urlOf(port), (admin) => admin.command({ getCmdLineOpts: 1 }));
  return parsed.storage.dbPath === (await filesFolder());
}

/** MongoDB lets a loopback client without a password do one thing: create the first user. */
async function signIn(port: number): Promise<boolean> {
  try {
    return await servesThisFolder(port);
  } catch (error) {
    if (!hasErrorCode(error, AUTHENTICATION_FAILED)) throw error;
  }
  const user = { createUser: USER, pwd: secret('mongodb'), roles: ['root'], writeConcern: { j: true } };
  await asAdmin(`mongodb://${HOST}:${port}`, (admin) => admin.command(user)).catch(() => {
    throw new Refusal(
      'unavailable',
      `mongod refuses the password in ${dataFile('secrets', 'mongodb')}. Restore that file.`,
    );
  });
  return servesThisFolder(port);
}

async function lastComplaint(): Promise<string> {
  const lines = (await readText(file('mongod.log')))?.split('\n') ?? [];
  const complaint = lines.find((line) => /"s":"[EF]"/.test(line)) ?? '';
  return (
    /"(?:error|errmsg)":"([^"]+)/.exec(complaint)?.[1] ?? /"msg":"([^"]+)/.exec(complaint)?.[1] ?? 'no reason given'
  );
}

async function start(lastPort: number | undefined): Promise<number> {
  const mongod = await findMongod(await readText(file('series')));
  // The last port again, as other clients are waiting there; else one below the range of outgoing connections.
  const from = randomInt(20_000, 27_000);
  const port =
    lastPort && !(await isListening(lastPort))
      ? lastPort
      : await getPort({ host: HOST, port: portNumbers(from, 27_000) });
  await writeFile(file('series'), mongod.series, { flush: true });
  await writeFile(file('port'), String(port));
  await rm(file('mongod.log'), { force: true });

  const options = [
    ...['--dbpath', await filesFolder(), '--logpath', file('mongod.log'), '--quiet'],
    ...['--bind_ip', HOST, '--port', String(port), '--auth'],
    ...['--wiredTigerCacheSizeGB', '0.5', '--setParameter', 'diagnosticDataCollectionEnabled=false'],
    // Against the default of 6, this halves mongod's work in an import and takes 3% more disk.
    ...['--zstdDefaultCompressionLevel', '1'],
    ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
  ];
  const child = spawn(mongod.path, options, { detached: true, stdio: 'ignore', windowsHide: true });
  child.unref();
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isListening(port))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      child.kill();
      throw new Refusal(
        'unavailable',
        `mongod did not start: ${await lastComplaint()}. Its log is ${file('mongod.log')}.`,
      );
    }
    await sleep(15);
  }
  await signIn(port).catch((error: unknown) => {
    child.kill();
    throw error;
  });
  return port;
}

/** Whether this folder's mongod answers at `port`. One orphaned while it was starting is given time to finish. */
async function adopt(port: number): Promise<boolean> {
  for (let waitedMs = 0; waitedMs < 5000 && (await mayBeRunning()); waitedMs += 50) {
    if (await isListening(port)) return signIn(port).catch(() => false);
    await sleep(50);
  }
  return false;
}

const lastPort = async () => Number(await readText(file('port'))) || undefined;

/** Starts the data folder's mongod unless it runs already, and returns its connection string. */
export function attachToMongod(): Promise<string> {
  return withLock(file('lock'), async () => {
    const known = await lastPort();
    const port = known && (await adopt(known)) ? known : await start(known);
    joinClients(file('clients.lock'));
    return urlOf(port);
  });
}

export function leaveMongod(): Promise<void> {
  return withLock(file('lock'), async () => {
    const port = await lastPort();
    if (!leaveClients(file('clients.lock')) || !port || !(await isListening(port))) return;
    // The server drops the connection instead of answering.
    await asAdmin(urlOf(port), (admin) => admin.command({ shutdown: 1 })).catch(() => {});
    const deadline = Date.now() + PATIENCE_MS;
    while ((await mayBeRunning()) && Date.now() < deadline) await sleep(15);
  });
}

/** Stops a mongod that a killed process left running. Call it while no other process uses the data folder. */
export async function stopOrphanedMongod(): Promise<void> {
  if (!existsSync(dataPath('mongo/db'))) return;
  const port = await lastPort();
  if (!port) return;
  // Unlike `adopt`, `signIn` refuses a lost password, with which the server could not be stopped.
  const isOurs = (await adopt(port)) || ((await mayBeRunning()) && (await isListening(port)) && (await signIn(port)));
  if (!isOurs) return;
  joinClients(file('clients.lock'));
  await leaveMongod();
}
