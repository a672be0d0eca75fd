// Keeps a data folder of this version, and what it holds, for later versions to open. Run it once for a release:
//   npm run build && npx tsx testing/released/write-fixture.ts
// It is kept as a backup, which has the folder's own files and MongoDB's documents, and so suits any mongod.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { followLogs } from '@/ingest/follow-logs';
import { importLogs } from '@/ingest/import-logs';
import { version } from '@/package.json';
import { closeEverything } from '@/platform/process-wide';
import { makeBackup } from '@/portal/backup/make-backup';
import { fillSample, ticketsAndFiles, traffic } from '@/portal/backup/sample-data.fixture';
import { storedRows } from './stored-rows';

const scratch = mkdtempSync(join(tmpdir(), 'backplane-'));
Object.assign(process.env, { BACKPLANE_DATA: join(scratch, 'data'), MONGODB_URL: '', BACKPLANE_RETENTION_DAYS: '' });
const [logFile, backup] = [join(scratch, 'access.log'), join(scratch, 'backup.tar')];
const options = { version, warn: console.error };
const keep = (ending: string, content: Buffer | string) =>
  writeFileSync(new URL(version + ending, import.meta.url), gzipSync(content, { level: 9 }));

try {
  const { token } = await fillSample();
  const log = `${[...logChunks(madeUpRequests({ requests: 300, days: 2 }), 'json')].join('')}{"ClientAddr":"cut\n`;
  writeFileSync(logFile, log);
  await importLogs([logFile], { ...options, sites: ['example.com'] });
  await followLogs([logFile], options, AbortSignal.timeout(1000));
  const seen = { ...(await ticketsAndFiles()), traffic: await traffic() };
  keep('.json.gz', JSON.stringify({ token, log, seen, rows: storedRows() }));
  await makeBackup(backup, options);
  keep('.tar.gz', readFileSync(backup));
} finally {
  await closeEverything();
  rmSync(scratch, { recursive: true });
}
