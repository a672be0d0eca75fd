// write-fixture.ts made each pair of files here, with the version that they are named after. Never make one again.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { memberOfToken } from '@/accounts/api-tokens';
import { OPERATOR } from '@/accounts/viewer';
import { importLogs } from '@/ingest/import-logs';
import { useOutsideMongo } from '@/portal/backup/outside-mongo.fixture';
import { restoreBackup } from '@/portal/backup/restore-backup';
import { ticketsAndFiles, traffic } from '@/portal/backup/sample-data.fixture';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';
import { storedRows } from './stored-rows';

const { scratch, moveTo } = useOutsideMongo();
const versions = readdirSync(import.meta.dirname).flatMap((name) => /^(.+)\.tar\.gz$/.exec(name)?.[1] ?? []);
const read = (name) => gunzipSync(readFileSync(join(import.meta.dirname, name)));

test.each(versions)('what version %s stored opens whole', async (version) => {
  await moveTo(version, version.replaceAll('.', '-'));
  const { token, log, seen, rows } = JSON.parse(read(`${version}.json.gz`).toString());
  await restoreBackup(Readable.from([read(`${version}.tar.gz`)]), { warn: expect.unreachable });

  // Later versions may add tables, columns and keys.
  expect(storedRows()).toMatchObject(rows);
  expect({ ...(await ticketsAndFiles()), traffic: await traffic() }).toMatchObject(seen);
  expect(await memberOfToken(token)).toMatchObject({ role: 'tester' });
  expect(await listTickets(OPERATOR, parseTicketQuery(new URLSearchParams('q=undo')))).toMatchObject({ total: 1 });
  writeFileSync(join(scratch, 'access.log'), log);
  expect(await importLogs([join(scratch, 'access.log')], { warn() {} })).toMatchObject({ added: 0, known: 300 });
});
