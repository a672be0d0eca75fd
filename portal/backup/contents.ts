// What a backup holds. Apart from its manifest and mongodb/, each entry has the path that it has in a data folder.
import { z } from 'zod';
import { FOLDER_FORMAT } from '@/platform/data-folder';
import { DATABASE_FILE } from '@/platform/database/migrate';
import { SHELVES } from '@/platform/file-store';
import { MONGO_LAYOUT } from '@/platform/mongo/layout';
import { Refusal } from '@/platform/refusal';

const BACKUP_FORMAT = 1;

/** The first entry. */
export const MANIFEST = 'backplane-backup.json';
export const DATABASE = `sqlite/${DATABASE_FILE}`;
export const MONGO_DUMP = 'mongodb';
/** Copied file by file. */
export const PLAIN_FOLDERS = ['secrets', ...SHELVES];
/** The folders that a restore puts in place. */
export const STORE_FOLDERS = ['sqlite', ...PLAIN_FOLDERS];
/** Where a backup is unpacked. It is in the data folder, which may be a volume of its own, so that renames suffice. */
export const STAGE = 'unpacked.part';

export const CHUNK_BYTES = 1 << 20;

export const timeInName = () => new Date().toISOString().replace(/[-:.]/g, '');

/** Drafts have a dot in their names. The embedded mongod's password goes with its files, which are not copied. */
export const isCopied = (path: string) =>
  new RegExp(`^(${PLAIN_FOLDERS.join('|')})/[\\w-]+$`).test(path) && path !== 'secrets/mongodb';

/** No such name can lead out of the folder that it is unpacked into. */
export const isKnownEntry = (name: string) =>
  name === DATABASE || isCopied(name) || /^mongodb\/[\w%-]+\/(collection\.json|\d+\.bson\.gz)$/.test(name);

const formats = { backup: BACKUP_FORMAT, folder: FOLDER_FORMAT, mongodb: MONGO_LAYOUT };

const manifestSchema = z.object({
  version: z.string().regex(/^[\w.+-]+$/),
  createdAt: z.iso.datetime(),
  formats: z.record(z.string(), z.number()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const newManifest = (version: string): Manifest => ({ version, createdAt: new Date().toISOString(), formats });

export function parseManifest(json: unknown): Manifest {
  const manifest = manifestSchema.parse(json);
  const known = new Map(Object.entries(formats));
  if (Object.entries(manifest.formats).some(([part, format]) => format > (known.get(part) ?? 0))) {
    throw new Refusal('conflict', `The backup was made by a newer Backplane (${manifest.version}). Run that version.`);
  }
  return manifest;
}

export interface Counts {
  /** Saves, pictures, attachments and samples. */
  files: number;
  /** In MongoDB. */
  documents: number;
}
