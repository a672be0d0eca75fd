import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkDataFolder, dataPath } from '@/platform/data-folder';
import { DATABASE_FILE, pendingOf, readMigrations, withSqlite } from '@/platform/database/migrate';
import { diskSpaceAt } from '@/platform/disk-space';
import { isRefusal, messageOf } from '@/platform/refusal';
import { GIGABYTE } from '@/platform/sizes';
import { DATABASE, STORE_FOLDERS } from '@/portal/backup/contents';
import { REPLACED_PREFIX } from '@/portal/backup/mongo-dump';
import { askSqlite, flawIn, missingFiles } from '@/portal/backup/stored-state';
import { fault, ok, type Verdict, warning } from './finding';

/** Below this, mongod builds no index. */
const LEAST_FREE_GIGABYTES = 0.5;
const COMFORTABLE_GIGABYTES = 2;
const RESTORE = 'Stop the portal, and run "backplane restore --replace" with your latest backup.';

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function mayUse(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

const isOpenToOthers = (path: string) => process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0;

/** They keep what people have deleted since. */
const leftovers = (folder: string, prefix: string, event: string) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix))
    .map((name) => warning(`${join(folder, name)} holds data from before ${event}.`, 'Delete it once you are sure.'));

export function checkFolder(): Verdict[] {
  const folder = dataPath();
  const nearest = nearestExisting(folder);
  const elsewhere = 'Set BACKPLANE_DATA to a folder that you can write to.';
  if (!statSync(nearest).isDirectory()) return [fault(`${nearest} is not a folder.`, elsewhere)];
  if (nearest !== folder) {
    if (!mayUse(nearest)) return [fault(`${folder} cannot be made.`, elsewhere)];
    return [warning(`${folder} does not exist.`, 'The first start makes it. If you have data, set BACKPLANE_DATA.')];
  }
  const parts = ['mongo', ...STORE_FOLDERS].map((name) => dataPath(name)).filter(existsSync);
  const locked = [folder, ...parts, dataPath('locks'), dataPath(DATABASE)].filter(
    (path) => existsSync(path) && !mayUse(path),
  );
  if (locked.length > 0) {
    return [
      fault(`This user cannot write to ${locked.join(', ')}.`, "Run as the folder's owner, or mend it with chown -R."),
    ];
  }
  checkDataFolder();
  const exposed = isOpenToOthers(folder) ? parts.filter(isOpenToOthers) : [];
  return [
    exposed.length > 0 ? fault(`Other users can open ${exposed.join(', ')}.`, `Run: chmod 700 ${folder}`) : ok(folder),
    ...leftovers(folder, REPLACED_PREFIX, 'a restore'),
    ...leftovers(dataPath('sqlite'), `${DATABASE_FILE}.before-`, 'an upgrade'),
  ];
}

export async function checkSpace(): Promise<Verdict> {
  const gigabytes = (await diskSpaceAt(nearestExisting(dataPath()))).freeBytes / GIGABYTE;
  const message = `${gigabytes.toFixed(1)} GB are free.`;
  if (gigabytes >= COMFORTABLE_GIGABYTES) return ok(message);
  return (gigabytes < LEAST_FREE_GIGABYTES ? fault : warning)(
    message,
    'Free some, or keep traffic for a shorter time.',
  );
}

export function checkSqlite(): Verdict {
  const file = dataPath(DATABASE);
  if (!existsSync(file)) {
    const hasUploads = existsSync(dataPath('files')) && readdirSync(dataPath('files')).length > 0;
    return hasUploads
      ? fault(`${file} is gone, although boards were stored.`, RESTORE)
      : ok('The first start makes it.');
  }
  try {
    const pending = withSqlite(file, pendingOf);
    const flaw = flawIn(file);
    if (flaw) return fault(`${file} is damaged: ${flaw}.`, RESTORE);
    if (pending.length === 0) return ok(`Intact, at migration ${readMigrations().at(-1)?.name}.`);
    return ok('Intact. It is from an earlier version, and the next start copies and upgrades it.');
  } catch (error) {
    if (isRefusal(error)) throw error;
    return fault(`${file} cannot be read: ${messageOf(error)}.`, RESTORE);
  }
}

export function checkFiles(): Verdict[] {
  if (!existsSync(dataPath(DATABASE))) return [];
  const suspects = new Set(missingFiles(dataPath(DATABASE)));
  // Asked twice, since a file may have been deleted with its row just then.
  const missing = suspects.size > 0 ? missingFiles(dataPath(DATABASE)).filter((path) => suspects.has(path)) : [];
  if (missing.length === 0) return [ok('Every board, attachment and instrument has its files.')];
  const advice = `Take them from a backup, as in: tar -xf BACKUP -C ${dataPath()} ${missing[0]}`;
  return [fault(`Missing: ${missing.length}, such as ${missing.slice(0, 5).join(', ')}.`, advice)];
}

export function checkAdmin(): Verdict {
  const file = dataPath(DATABASE);
  const [admins = '0'] = existsSync(file) ? askSqlite(file, "SELECT count(*) FROM User WHERE role = 'admin'") : [];
  if (admins !== '0') return ok(`Accounts with that role: ${admins}.`);
  return warning(
    'There is none.',
    'Open the link that the portal prints, or run: backplane user add EMAIL --role admin',
  );
}
