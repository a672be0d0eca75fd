import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { findExample } from './example-boards';
import { uploadBoard } from './upload-board';

/** A fresh data folder, and an up-to-date build of the upload worker. Gives a function that lists the stored files. */
export function useGallery() {
  const folder = join(useDataFolder(), 'files');
  beforeAll(() => runCommand(['--help']));
  return () => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);
}

export const saveOf = (id: string) => findExample(id).bytes;

export const filesOf = (contents) => Object.entries(contents).map(([path, bytes]) => new File([bytes], path));

export const upload = (viewer, contents: object = { 'data.partialworld': saveOf('adder') }, fields = {}) =>
  uploadBoard(viewer, async () => ({ file: filesOf(contents), ...fields }));
