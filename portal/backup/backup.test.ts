import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { memberOfToken } from '@/accounts/api-tokens';
import { deleteBoard } from '@/gallery/delete-board';
import { sweepBoardFiles } from '@/gallery/sweep-files';
import { followLogs } from '@/ingest/follow-logs';
import { importLogs } from '@/ingest/import-logs';
import { madeUpLines, storedRequests } from '@/ingest/logs.fixture';
import { forgetSource } from '@/ingest/sources';
import { claimForPortal, dataFolder, dataPath } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { withSqlite } from '@/platform/database/migrate';
import { DAY_MS } from '@/platform/days';
import { tryLock } from '@/platform/file-lock';
import { storedFilePath, storeFile } from '@/platform/file-store';
import { closeMongo, mongo } from '@/platform/mongo/connection';
import { noteTrafficStore } from '@/platform/mongo/portal-store';
import { secret } from '@/platform/secrets';
import { startCommand } from '@/testing/command';
import { deleteAttachment } from '@/tracker/attachments/change';
import { sweepAttachments } from '@/tracker/attachments/sweep';
import { fileTicket } from '@/tracker/file-ticket';
import { smallEntry, writeArchive } from './archive';
import { fileToWrite, readBackupFile } from './backup-file';
import { DATABASE, MANIFEST, newManifest } from './contents';
import { makeBackup } from './make-backup';
import { useOutsideMongo } from './outside-mongo.fixture';
import { restoreBackup } from './restore-backup';
import { fillSample, ticketsAndFiles, traffic } from './sample-data.fixture';
import { askSqlite, FILE_COLUMNS } from './stored-state';
import { unpackBackup } from './unpack-backup';

const { scratch, moveTo } = useOutsideMongo();
const [log, backup] = [join(scratch, 'access.log'), join(scratch, 'backup.tar')];
const lines = madeUpLines(9000);
const warnings = [];
const options = { version: '0.3.0', warn: (warning) => void warnings.push(warning) };
let sample;
let before;
let refusedForgetting;

const layout = async () => ({
  collections: (await (await mongo()).listCollections().toArray()).map(({ name, options }) => [name, options]).sort(),
  indexes: await (await mongo()).collection('buckets').indexes(),
  summaries: await (await mongo()).collection('summaries').find().sort('_id').toArray(),
  visitorKey: await (await mongo()).collection('keys').findOne({ _id: 'visitor' }),
  secret: secret('sessions'),
});

function collector(onChunk?) {
  const chunks = [];
  const output = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      Promise.resolve(onChunk?.(chunk)).then(() => done(), done);
    },
  });
  return { output, bytes: () => Buffer.concat(chunks) };
}

async function archiveOf(entries) {
  const { output, bytes } = collector();
  const all = Object.entries({ [MANIFEST]: JSON.stringify(newManifest('9.0.0')), ...entries });
  await writeArchive(Readable.from(all.map(([name, content]) => smallEntry(name, Buffer.from(content)))), [output]);
  return bytes();
}

beforeAll(async () => {
  await moveTo('original', 'original');
  sample = await fillSample();
  writeFileSync(log, lines.slice(0, 5000).join(''));
  await importLogs([log], { ...options, sites: ['example.com'] });
  await (await mongo()).collection('of.a/later version').insertOne({ _id: 1 });
  await database().$executeRaw`CREATE TABLE Later AS SELECT 'kept' AS value`;
  before = { ...(await ticketsAndFiles()), traffic: await traffic(), layout: await layout() };

  // The output stalls between the copy of the rows and that of their files, while the portal's users carry on.
  const { output, bytes } = collector(async (chunk) => {
    if (!chunk.toString('latin1', 0, 100).startsWith(DATABASE)) return;
    await deleteBoard(sample.tester, sample.board.id);
    await deleteAttachment(sample.admin, sample.attachments[0].id);
    await fileTicket(sample.tester, { title: 'Filed during the backup', type: 'bug' });
    refusedForgetting = await forgetSource(log).catch((error) => error.message);
  });
  await makeBackup(output, options);
  writeFileSync(backup, bytes());
});

afterEach(() => expect(warnings.splice(0)).toEqual([]));

test('deletions wait for the end of a backup, and a sweep then catches up', async () => {
  expect(refusedForgetting).toContain('A backup is being made');
  expect(readdirSync(dataFolder('files')).length).toBeGreaterThan(1);
  await sweepBoardFiles(new Date(Date.now() + 2 * DAY_MS));
  expect(readdirSync(dataFolder('files'))).toEqual([]);
});

test('a sweep spares an attachment whose row another process has yet to commit', async () => {
  const path = storedFilePath(await storeFile(Buffer.from('Being imported'), 'attachments'), 'attachments');
  await sweepAttachments();
  expect(existsSync(path)).toBe(true);
  await sweepAttachments(new Date(Date.now() + DAY_MS));
  expect(existsSync(path)).toBe(false);
});

test('every column that may name a stored file is known', () => {
  const sql = `SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name LIKE '%hash'`;
  const others = ['ApiToken.hash', 'BanMark.hash'];
  const columns = askSqlite(dataPath(DATABASE), sql).filter((column) => !others.includes(column));
  expect(columns.sort()).toEqual(FILE_COLUMNS.map(([, table, column]) => `${table}.${column}`).sort());
});

test('a backup is for its owner alone, overwrites nothing unasked, and leaves no part behind', async () => {
  mkdirSync(join(scratch, 'out'));
  const file = join(scratch, 'out/b.tar');
  await makeBackup(file, options);
  const { mode, ino } = statSync(file);
  expect(mode & 0o777).toBe(0o600);
  await expect(makeBackup(file, options)).rejects.toThrow('--force');
  await expect(makeBackup(file, { ...options, force: true, signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  expect([readdirSync(join(scratch, 'out')), statSync(file).ino]).toEqual([['b.tar'], ino]);
});

test('a folder gets a dated file, a name with .gz is compressed, and the stores are never written over', async () => {
  const [folder, gzipped] = [join(scratch, 'new/nightly'), dataPath('kept/b.tar.gz')];
  const { file } = await makeBackup(`${folder}/`, options);
  expect(readdirSync(folder)).toEqual([basename(file)]);
  writeFileSync(fileToWrite(folder), 'A later one');
  expect(await text(await readBackupFile(folder))).toBe('A later one');
  await expect(readBackupFile(scratch)).rejects.toThrow('holds no backplane-TIME.tar');

  const { documents } = await makeBackup(gzipped, options);
  expect(gunzipSync(readFileSync(gzipped)).toString('latin1', 0, MANIFEST.length)).toBe(MANIFEST);
  const unpack = async (name) => unpackBackup(await readBackupFile(gzipped), join(scratch, name));
  expect(await unpack('gunzipped')).toMatchObject({ documents });
  truncateSync(gzipped, statSync(gzipped).size - 2000);
  await expect(unpack('cut')).rejects.toThrow('cut short');

  await expect(makeBackup(join(gzipped, 'b'), options)).rejects.toThrow('is not a folder');
  await expect(makeBackup('', options)).rejects.toThrow('is empty');
  symlinkSync(dataPath(), join(scratch, 'link'));
  for (const out of [dataPath(DATABASE), dataPath('files'), dataPath('format'), join(scratch, 'link/secrets/a/b')]) {
    await expect(makeBackup(out, { ...options, force: true })).rejects.toThrow("the portal's own");
  }
});

test("without the portal's MONGODB_URL, no backup is made that lacks the traffic", async () => {
  noteTrafficStore();
  await moveTo('original');
  await expect(makeBackup(join(scratch, 'never.tar'), options)).rejects.toThrow('MONGODB_URL, which is not set');
  await expect(restoreBackup(backup, { ...options, replace: true })).rejects.toThrow('MONGODB_URL, which is not set');
  await moveTo('original', 'original');
});

test('one taken while a log is followed goes on from it, with no request lost or doubled', async () => {
  const stopping = new AbortController();
  const following = followLogs([log], options, stopping.signal);
  let written = 5000;
  const { output, bytes } = collector(async (chunk) => {
    if (!chunk.toString('latin1', 0, 100).startsWith('mongodb/buckets')) return;
    appendFileSync(log, lines.slice(written, written + 2000).join(''));
    written = Math.min(written + 2000, lines.length);
    await expect.poll(storedRequests, { timeout: 60_000 }).toBe(written);
  });
  await makeBackup(output, options);
  stopping.abort();
  await following;
  const whole = await traffic();

  await moveTo('followed', 'followed');
  await restoreBackup(Readable.from([bytes()]), options);
  const resuming = new AbortController();
  const resumed = followLogs([log], options, resuming.signal);
  await expect.poll(storedRequests, { timeout: 60_000 }).toBe(9000);
  resuming.abort();
  await resumed;
  expect([written, await traffic()]).toEqual([9000, whole]);
});

test('one taken under writes gives the same tickets, attachments, boards and traffic in an empty folder', async () => {
  await moveTo('empty');
  const { child, ended } = startCommand(['restore', '-', '--json']);
  child.stdin.end(readFileSync(backup));
  expect(JSON.parse((await ended).stdout)).toMatchObject({ version: '0.3.0' });
  expect({ ...(await ticketsAndFiles()), traffic: await traffic(), layout: await layout() }).toEqual(before);
  expect(askSqlite(dataPath(DATABASE), 'SELECT value FROM Later')).toEqual(['kept']);
  expect(await memberOfToken(sample.token)).toMatchObject({ id: sample.tester.id });
});

test('a damaged, cut, foreign, unsafe or newer file changes nothing', async () => {
  await moveTo('untouched', 'untouched');
  const whole = readFileSync(backup);
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const newerDatabase = join(scratch, 'newer.db');
  withSqlite(newerDatabase, (sqlite) => sqlite.exec("CREATE TABLE _migrations AS SELECT '9999-later' AS name"));
  const newer = { ...newManifest('9.0.0'), formats: { backup: 1, folder: 1, mongodb: 99 } };
  const cases = [
    [Buffer.alloc(0), 'not a Backplane backup'],
    [Buffer.from('title,body\n'.repeat(99)), 'not a Backplane backup'],
    [gzipSync(whole), 'compressed'],
    ...[1024, 50_000, whole.lastIndexOf('SHA256SUMS')].map((end) => [whole.subarray(0, end), 'cut short']),
    ...[1030, 50_000, whole.indexOf('<region>')].map((at) => [flipped(at), 'damaged']),
    [Buffer.concat([whole, whole]), 'does not belong'],
    ...['../outside', 'files/../../outside', join(scratch, 'outside'), 'locks/users.lock'].map(async (name) => [
      await archiveOf({ [name]: 'text' }),
      'does not belong',
    ]),
    [await archiveOf({ [DATABASE]: 'no database'.repeat(99) }), 'damaged'],
    [await archiveOf({ [DATABASE]: readFileSync(newerDatabase) }), 'newer Backplane'],
    [await archiveOf({ [MANIFEST]: JSON.stringify(newer) }), 'newer Backplane (9.0.0)'],
  ];
  for (const [bytes, message] of await Promise.all(cases)) {
    await expect(restoreBackup(Readable.from([bytes]), options)).rejects.toThrow(message);
  }
  expect([readdirSync(dataPath()), existsSync(join(scratch, 'outside'))]).toEqual([['locks'], false]);
  expect(await (await mongo()).listCollections().toArray()).toEqual([]);
});

test('present data is replaced only on purpose, and is kept', async () => {
  await moveTo('another', 'original');
  await expect(restoreBackup(backup, options)).rejects.toThrow('MONGODB_URL holds data');
  await moveTo('original', 'unused');
  await expect(restoreBackup(backup, options)).rejects.toThrow('original holds data');

  for (const path of ['sqlite/backplane.db.before-0004', 'secrets/of-another-program']) {
    await moveTo(basename(path), 'unused');
    mkdirSync(dirname(dataPath(path)), { recursive: true });
    writeFileSync(dataPath(path), 'Precious');
    await expect(restoreBackup(backup, options)).rejects.toThrow('holds data');
  }

  await moveTo('followed', 'followed');
  const { keptAs } = await restoreBackup(backup, { ...options, replace: true });
  expect(await traffic()).toEqual(before.traffic);
  expect(askSqlite(dataPath(keptAs, DATABASE), 'SELECT count(*) FROM Ticket')).toEqual(['3']);
  expect(await (await mongo()).collection(`${keptAs}.buckets`).countDocuments()).toBe(3);
});

test('a restore that was interrupted keeps every command out until it is run again', async () => {
  await moveTo('interrupted', 'interrupted');
  const signal = new AbortController().signal;
  signal.throwIfAborted = () => {
    if (existsSync(dataPath(DATABASE))) throw new Error('Interrupted');
  };
  await expect(restoreBackup(backup, { ...options, signal })).rejects.toThrow('stopped halfway');
  expect(database).toThrow('run "backplane restore" again');
  await restoreBackup(backup, options);
  expect([(await ticketsAndFiles()).tickets, await traffic()]).toEqual([before.tickets, before.traffic]);
});

test('a running portal keeps out a restore and a second portal', async () => {
  await moveTo('served', 'served');
  const portal = ['users', 'portal'].map((name) =>
    tryLock(join(dataFolder('locks'), `${name}.lock`), name === 'users' ? 'shared' : 'exclusive'),
  );
  expect(claimForPortal).toThrow('Another portal is running');
  await expect(restoreBackup(backup, options)).rejects.toThrow('The portal is running');
  for (const release of portal) release();
  expect(basename(claimForPortal())).toBe('served');
});

test('a folder or a MongoDB of a newer version is refused', async () => {
  await moveTo('newer', 'newer');
  await (await mongo()).collection('keys').insertOne({ _id: 'layout', value: '10 sharded' });
  await closeMongo();
  await expect(importLogs([log], options)).rejects.toThrow('newer Backplane (layout 10)');
  await expect(followLogs([log], options, new AbortController().signal)).rejects.toThrow('newer Backplane');
  await expect(traffic()).rejects.toThrow('newer Backplane');
  writeFileSync(join(dataFolder(), 'format'), '2\n');
  await moveTo('newer', 'unused');
  expect(database).toThrow('newer Backplane (format 2)');
  await expect(makeBackup(join(scratch, 'never.tar'), options)).rejects.toThrow('newer Backplane');
});
