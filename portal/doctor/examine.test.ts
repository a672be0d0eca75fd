import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import getPort from 'get-port';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { importLogs } from '@/ingest/import-logs';
import { jsonLine } from '@/ingest/logs.fixture';
import { dataFolder, dataPath } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { storedFilePath } from '@/platform/file-store';
import { closeEverything } from '@/platform/process-wide';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { prepareFiles } from '@/tracker/attachments/prepare';
import { uploadAttachments } from '@/tracker/attachments/upload';
import { examine } from './examine';

const scratch = useDataFolder();
const freePort = () => getPort({ host: '127.0.0.1' });

beforeEach(async ({ task }) => {
  vi.stubEnv('BACKPLANE_DATA', join(scratch, task.id));
  vi.stubEnv('PORT', String(await freePort()));
});
afterEach(() => closeEverything().then(() => vi.unstubAllEnvs()));

const troubles = async (oldestNode = '20.9') =>
  (await examine(oldestNode))
    .filter(({ status }) => status !== 'ok')
    .map(({ status, check, message }) => `${status} ${check}: ${message}`);
const beginning = (...starts) => starts.map((start) => expect.stringMatching(`^${start}`));

test('before the first start there is no fault, and no folder is made', async () => {
  expect(await troubles()).toEqual(beginning('warning folder', 'warning admin', 'warning logs'));
  expect(existsSync(dataPath())).toBe(false);
});

test('it names a missing file, an exposed folder, and what is wrong with a log', async () => {
  const admin = await addMember('admin');
  await uploadAttachments(admin, () => prepareFiles([{ name: 'a.log', bytes: Buffer.from('text') }]));
  const log = join(scratch, 'access.log');
  writeFileSync(log, jsonLine());
  await importLogs([log], { warn() {} });
  expect(await troubles()).toEqual([]);

  const { fileHash } = await database().attachment.findFirst();
  rmSync(storedFilePath(fileHash, 'attachments'));
  for (const folder of [dataFolder(), dataFolder('secrets')]) chmodSync(folder, 0o755);
  writeFileSync(`${log}2`, `${jsonLine({ 'request_User-Agent': undefined })}{"ClientAddr":"cut\n`);
  await importLogs([`${log}2`], { warn() {} });
  expect(await troubles()).toEqual(
    beginning('fault folder: .*secrets', `fault files: .*${fileHash}`, '.*rejected lines: 1', '.*lacks fields'),
  );
});

test('it finds every fault of a set-up in which nothing works, and repairs none', async () => {
  const squatter = createServer((socket) => socket.destroy()).listen(Number(process.env.PORT), '127.0.0.1');
  await once(squatter, 'listening');
  const file = join(dataFolder('sqlite'), 'backplane.db');
  writeFileSync(file, 'no database'.repeat(99));
  vi.stubEnv('BACKPLANE_RETENTION_DAYS', 'soon');
  vi.stubEnv('BACKPLANE_URL', 'https://portal.example.com');
  vi.stubEnv('SMTP_URL', `smtp://user:hunter2@127.0.0.1:${process.env.PORT}`);
  vi.stubEnv('MONGODB_URL', `mongodb://user:hunter2@127.0.0.1:${process.env.PORT}/?serverSelectionTimeoutMS=100`);
  const checks = ['settings', 'address', 'port', 'sqlite', 'mongodb', 'mail'];
  expect(await troubles('100.0')).toEqual(beginning(...['node', ...checks].map((check) => `fault ${check}`)));

  const { code, stdout, stderr } = await runCommand(['doctor', '--json']);
  squatter.close();
  expect([code, JSON.parse(stdout).faults]).toEqual([1, checks.length]);
  expect(stdout + stderr).not.toContain('hunter2');
  expect(readFileSync(file, 'utf8')).toBe('no database'.repeat(99));
});
