import { readFile } from 'node:fs/promises';
import { missingHeadersWarning } from '@/ingest/format/missing-headers';
import { type LogHealth, logHealth } from '@/ingest/log-health';
import { dataPath } from '@/platform/data-folder';
import { mongo } from '@/platform/mongo/connection';
import { refuseForgottenUrl } from '@/platform/mongo/portal-store';
import { findOnPath } from '@/platform/programs';
import { settings } from '@/platform/settings';
import { usesMongo } from '@/portal/backup/stored-state';
import { fault, ok, type Verdict, warning } from './finding';

export async function checkMongo(): Promise<Verdict> {
  refuseForgottenUrl();
  if (!usesMongo()) {
    const source = (await findOnPath('mongod')) ?? 'a mongod that it fetches once';
    return ok(`Nothing is stored yet. The first start runs ${source}.`);
  }
  const db = await mongo();
  const { version } = await db.admin().command({ buildInfo: 1 });
  if (settings.mongoUrl) return ok(`${version} answers at MONGODB_URL, with the database ${db.databaseName}.`);
  return ok(`The folder's own mongod, ${version}, answers on port ${await readFile(dataPath('mongo/port'), 'utf8')}.`);
}

function verdictsOn({ file, requests, follower, rejected, rejections, missingHeaders }: LogHealth): Verdict[] {
  const verdicts: Verdict[] = [];
  if (follower?.isBehind) {
    const message = `${file} was last read to its end at ${follower.caughtUpAt.toISOString()}, ${follower.lagSeconds} s ago.`;
    verdicts.push(
      warning(message, 'Its follower has stopped or is catching up. See that "serve --log" or "ingest --follow" runs.'),
    );
  } else if (follower?.problem) {
    verdicts.push(fault(follower.problem, "Check the path against the filePath of Traefik's accessLog."));
  }
  if (rejected > 0) {
    const reasons = rejections.map(({ count, about }) => `${count} ${about}`).join('; ');
    verdicts.push(warning(`${file} has rejected lines: ${reasons}.`, '"backplane traffic sources" shows samples.'));
  }
  if (missingHeaders.length > 0) verdicts.push(warning(`${file} lacks fields.`, missingHeadersWarning(missingHeaders)));
  if (verdicts.length > 0) return verdicts;
  const state = follower ? `is followed, ${follower.lagSeconds} s behind` : 'was imported';
  return [ok(`${file} ${state}. Requests: ${requests.toLocaleString('en')}.`)];
}

export async function checkLogs(): Promise<Verdict[]> {
  const logs = usesMongo() ? await logHealth() : [];
  if (logs.length > 0) return logs.flatMap(verdictsOn);
  return [warning('No access log has been read.', 'For traffic, run: backplane serve --log FILE')];
}
