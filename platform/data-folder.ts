import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from './refusal';
import { settings } from './settings';

/** A folder inside the data folder. It is made when missing, for this user's eyes only. */
export function dataFolder(...parts: string[]): string {
  const folder = join(/* turbopackIgnore: true */ settings.dataFolder, ...parts);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal(
      'unavailable',
      `Cannot write to the data folder ${settings.dataFolder} (${messageOf(error)}). Set BACKPLANE_DATA to a folder that you can write to.`,
    );
  }
  return folder;
}

export function dataFile(folder: string, name: string): string {
  return join(/* turbopackIgnore: true */ dataFolder(folder), name);
}
