import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { closeMongo, mongo } from './connection';
import { attachToMongod, leaveMongod } from './embedded-mongod';

const folder = useDataFolder();
const mongodPid = async () => Number((await (await mongo()).admin().serverStatus()).pid);

afterEach(() => vi.unstubAllEnvs());

test('the embedded mongod listens on loopback, and serves no one without the generated password', async () => {
  const { parsed } = await (await mongo()).admin().command({ getCmdLineOpts: 1 });
  expect(parsed.net.bindIp).toBe('127.0.0.1');
  const stranger = new MongoClient(`mongodb://127.0.0.1:${parsed.net.port}`);
  await expect(stranger.db('backplane').collection('notes').findOne()).rejects.toThrow(/requires authentication/);
  await stranger.close();
  expect(statSync(join(folder, 'secrets/mongodb')).mode & 0o077).toBe(0);
});

test('a killed mongod is started again, with what it had acknowledged', async () => {
  const notes = (await mongo()).collection('notes');
  await notes.insertOne({ text: 'kept' }, { writeConcern: { j: true } });
  const killed = await mongodPid();
  process.kill(killed, 'SIGKILL');
  await expect.poll(() => mongodPid().catch(() => killed), { timeout: 60_000 }).not.toBe(killed);
  expect(await notes.findOne()).toMatchObject({ text: 'kept' });
});

test("a copy of a data folder does not use the original's mongod", async () => {
  const copy = join(folder, 'copy');
  for (const file of ['secrets/mongodb', 'mongo/port', 'mongo/db/mongod.lock'])
    cpSync(join(folder, file), join(copy, file));
  const original = await attachToMongod();
  vi.stubEnv('BACKPLANE_DATA', copy);
  expect(await attachToMongod()).not.toBe(original);
  await leaveMongod();
  vi.unstubAllEnvs();
  expect(await mongodPid()).toBeGreaterThan(0);
});

test('a command that leaves does not stop it under another process', async () => {
  const running = await mongodPid();
  expect((await runCommand(['traffic', 'report', '--json'])).code).toBe(0);
  expect(await mongodPid()).toBe(running);
});

test('the last to leave stops it', async () => {
  await closeMongo();
  expect(readFileSync(join(folder, 'mongo/db/mongod.lock'), 'utf8')).toBe('');
});

test('MONGODB_URL is used instead, and its password is in no message', async () => {
  const url = await attachToMongod();
  vi.stubEnv('MONGODB_URL', url.replace('/backplane?', '/?'));
  expect((await mongo()).databaseName).toBe('backplane');
  await closeMongo();
  vi.stubEnv('MONGODB_URL', url.replace(/:[^:@]+@/, ':hunter2@'));
  const { message } = await mongo().catch((error) => error);
  expect(message).toContain('Check MONGODB_URL');
  expect(message).not.toContain('hunter2');
  await leaveMongod();
});
