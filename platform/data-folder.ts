import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { flushToDisk, writeDurably } from './durable-files';
import { type Release, tryLock } from './file-lock';
import { processWide } from './process-wide';
import { messageOf, Refusal } from './refusal';
import { settings } from './settings';

/** Raised whenever a file moves or changes its meaning. Versions 0.1 and 0.2 wrote format 1 without saying so. */
export const FOLDER_FORMAT = 1;
export const FORMAT_FILE = 'format';
/** Is there from a restore's first change until its last. */
export const RESTORING_FILE = 'restoring';
/** Long enough for a holder that was just killed to be gone. */
const LOCK_PATIENCE_MS = 1000;

/** Makes and checks nothing. */
export const dataPath = (...parts: string[]) => join(/* turbopackIgnore: true */ settings.dataFolder, ...parts);

function makeFolder(...parts: string[]): string {
  const folder = dataPath(...parts);
  try {
    const made = mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (made) flushToDisk(dirname(folder));
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal(
      'unavailable',
      `Cannot write to the data folder ${settings.dataFolder} (${messageOf(error)}). Set BACKPLANE_DATA to a folder that you can write to.`,
    );
  }
  return folder;
}

export const lockFile = (name: string) => join(/* turbopackIgnore: true */ makeFolder('locks'), `${name}.lock`);

/** Refuses a folder that this version must not touch. */
export function checkDataFolder(): void {
  if (existsSync(dataPath(RESTORING_FILE))) {
    throw new Refusal(
      'conflict',
      `A restore into ${dataPath()} has not finished. If it was interrupted, run "backplane restore" again.`,
    );
  }
  const file = dataPath(FORMAT_FILE);
  if (!existsSync(file)) return;
  const format = Number(readFileSync(file, 'utf8'));
  if (!(format >= 1)) throw new Refusal('conflict', `${file} is damaged: it should hold the folder's format number.`);
  if (format > FOLDER_FORMAT) {
    throw new Refusal(
      'conflict',
      `${dataPath()} was written by a newer Backplane (format ${format}). Run that version.`,
    );
  }
}

function enter(): Release {
  const leave = tryLock(lockFile('users'), 'shared', LOCK_PATIENCE_MS);
  if (!leave) throw new Refusal('conflict', `A backup is being restored into ${dataPath()}. Wait until that is done.`);
  try {
    checkDataFolder();
    if (!existsSync(dataPath(FORMAT_FILE))) writeDurably(dataPath(FORMAT_FILE), `${FOLDER_FORMAT}\n`);
  } catch (error) {
    leave();
    throw error;
  }
  return leave;
}

const holding = (name: string, take: () => Release) =>
  processWide(`${name} ${dataPath()}`, take, async (release) => release());

/** A folder inside the data folder. It is made when missing, for this user's eyes only. */
export function dataFolder(...parts: string[]): string {
  holding('use of', enter).get();
  return makeFolder(...parts);
}

export function dataFile(folder: string, name: string): string {
  return join(/* turbopackIgnore: true */ dataFolder(folder), name);
}

/** Makes this process the folder's one portal. A second would send each mail again, and delete files under the first. */
export function claimForPortal(): string {
  const folder = dataFolder();
  holding('portal of', () => {
    const release = tryLock(lockFile('portal'), 'exclusive', LOCK_PATIENCE_MS);
    if (release) return release;
    throw new Refusal(
      'conflict',
      `Another portal is running on ${folder}. Stop it, or set BACKPLANE_DATA to another folder.`,
    );
  }).get();
  return folder;
}

export function isPortalRunning(): boolean {
  if (!existsSync(dataPath('locks'))) return false;
  const release = tryLock(lockFile('portal'), 'shared');
  release?.();
  return release === undefined;
}

/** Runs `work` while no other process uses the folder, whatever state that is in. */
export async function aloneInDataFolder<T>(work: () => Promise<T>): Promise<T> {
  const use = holding('use of', () => {
    const release = tryLock(lockFile('users'), 'exclusive', LOCK_PATIENCE_MS);
    if (release) return release;
    const user = isPortalRunning() ? 'The portal' : 'An ingester or another command';
    throw new Refusal('conflict', `${user} is running on ${dataPath()}. Stop it first.`);
  });
  await use.close();
  use.get();
  return work().finally(use.close);
}
