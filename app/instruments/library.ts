import type { ChosenFile } from '@/app/boards/chosen-files';
import { uploadFilesUrl } from '@/audio/assignments';
import { listedFolder, type SearchableFolder } from '@/audio/folders';
import { bankFolder } from '@/audio/generated-files';
import { httpFolder } from '@/audio/http-folder';
import { keptFiles, type ListedFile, sfzFilesOf, stemOf, titleOf } from '@/gallery/instruments/file-list';
import type { Upload } from '@/gallery/instruments/schemas';

/** The edited text of a library's files, by path. */
export type Edits = Record<string, string>;

export interface DeviceFile extends ListedFile {
  blob(): Promise<Blob>;
}

interface Folder {
  /** Tells it from every other library that the page has had open. */
  key: string;
  folder: SearchableFolder;
  /** Those to choose between. The bank's are chosen by id. */
  sfzFiles: string[];
}

export type DeviceLibrary = Folder & { kind: 'device'; title: string; files: DeviceFile[] };
/** `hashes` are of each file as this page last knew it, so that saving cannot overwrite another's edit. */
export type StoredLibrary = Folder & { kind: 'stored'; id: string; hashes: Map<string, string> };
export type Library = (Folder & { kind: 'bank' }) | DeviceLibrary | StoredLibrary;

export const BANK: Library = {
  kind: 'bank',
  key: 'bank',
  folder: { ...bankFolder, find: async (path) => path },
  sfzFiles: [],
};

export function storedLibrary({ id, files }: Upload): StoredLibrary {
  const hashes = new Map(files.map(({ path, hash }) => [path, hash]));
  const folder = listedFolder(hashes.keys(), httpFolder(uploadFilesUrl(id)).read);
  return { kind: 'stored', key: id, id, hashes, folder, sfzFiles: sfzFilesOf(files) };
}

async function filesOfZip(zip: File): Promise<DeviceFile[]> {
  const { openZipBlob } = await import('@/gallery/instruments/open-zip');
  return (await openZipBlob(zip)).map(({ path, bytes, unpack }) => ({
    path,
    bytes,
    async blob() {
      const chunks: BlobPart[] = [];
      for await (const chunk of unpack()) chunks.push(chunk);
      return new Blob(chunks);
    },
  }));
}

let openedCount = 0;

/** Lists a folder, a zip or loose files. Each file is read only when it is needed, and none leaves the browser. */
export async function deviceLibrary(chosen: ChosenFile[]): Promise<DeviceLibrary> {
  const zip = chosen.length === 1 ? chosen.find(({ path }) => /\.zip$/i.test(path)) : undefined;
  const files = zip
    ? await filesOfZip(zip.file)
    : keptFiles(chosen.map(({ path, file }) => ({ path, bytes: file.size, blob: async (): Promise<Blob> => file })));
  const byPath = new Map(files.map((file) => [file.path, file]));
  const folder = listedFolder(byPath.keys(), async (path) => {
    const blob = await byPath.get(path)?.blob();
    return blob && new Uint8Array(await blob.arrayBuffer());
  });
  const sfzFiles = sfzFilesOf(files);
  const title = zip && sfzFiles.length > 1 ? stemOf(zip.path) : titleOf(files);
  return { kind: 'device', key: `device ${++openedCount}`, title, files, folder, sfzFiles };
}
