import { speedOnSign } from '@/circuit/music/song-sign';
import { importNetlist, type Ports } from '@/circuit/netlist/import-netlist';
import { type Board, loadBoard } from '@/circuit/parts/board';
import { HEADER } from '@/circuit/save/format';
import { checkSaveSize } from '@/circuit/save/limits';
import { printable } from '@/circuit/save/printable';
import { SaveError } from '@/circuit/save/save-error';
import { isZip, listZip } from '@/circuit/zip/list-zip';
import { unpackEntry } from '@/circuit/zip/unpack-entry';
import { NETLIST_NAME, THUMBNAILS, tidyPath } from './board-paths';
import { chooseSave, folderOf } from './choose-save';
import type { DroppedFile } from './dropped-file';
import { asList, asText, field, type Jecs } from './jecs';
import { SideFiles } from './side-files';
import { readWorldSettings, type WorldSettings } from './world-settings';

export interface OpenedBoard {
  board: Board;
  /** From `meta`, else the name of the file or its folder. Empty for a lone `data.partialworld`. */
  title: string;
  description: string;
  tags: string[];
  /** The game's largest picture of the board. Only its PNG signature has been checked. */
  thumbnail?: Uint8Array;
  world: WorldSettings;
  /** Only for a netlist. */
  ports?: Ports;
  /** Sentences about what was ignored. They may name the user's own folders, so show them but do not publish them. */
  warnings: string[];
  /** The save as it came, or the one that was built from a netlist. */
  saveBytes: Uint8Array;
  /** The allow-listed files beside the save, by their path from its folder. */
  sideFiles: ReadonlyMap<string, Uint8Array>;
}

const MOST_WARNINGS = 20;
const NETLIST_START = /^[ \t]*(IN|OUT)PUT[ \t]*\(/im;

/** Opens one save, one zip, one `.bench` netlist or the files of a folder. Throws a SaveError that names the cause. */
export async function openBoard(dropped: readonly DroppedFile[]): Promise<OpenedBoard> {
  if (dropped.length !== 1) return openFolder(dropped);
  const only = withTidyPath(dropped[0]!);
  const bytes = await readWithinLimit(only);
  if (!isZip(bytes)) return describe(only.path, load(only.path, bytes), [], []);
  const entries = listZip(bytes)
    .filter(({ path }) => !/[\\/]$/.test(path))
    .map((entry) => ({ path: entry.path, size: entry.size, read: () => unpackEntry(entry) }));
  const opened = await openFolder(entries, 'zip');
  return { ...opened, title: opened.title || titleFromPath(only.path) };
}

function withTidyPath(file: DroppedFile): DroppedFile {
  return { path: tidyPath(file.path), size: file.size, read: () => file.read() };
}

async function readWithinLimit(file: DroppedFile): Promise<Uint8Array> {
  checkSaveSize(file.size);
  return file.read();
}

type Loaded = Pick<OpenedBoard, 'board' | 'saveBytes' | 'ports' | 'warnings'>;

/** As `openBoard`, for files that are known to be a folder's, however few. */
export async function openFolder(
  dropped: readonly DroppedFile[],
  place: 'folder' | 'zip' = 'folder',
): Promise<OpenedBoard> {
  const files = dropped.map(withTidyPath);
  const warnings: string[] = [];
  const save = chooseSave(files, place, warnings);
  try {
    const loaded = load(save.path, await readWithinLimit(save));
    return await describe(save.path, loaded, loaded.ports ? [] : files, warnings);
  } catch (error) {
    throw error instanceof SaveError
      ? new SaveError(error.problem, `${printable(save.path)}: ${error.message}`)
      : error;
  }
}

/** Goes by the contents where they tell, since downloads and uploads lose their names. */
function load(path: string, bytes: Uint8Array): Loaded {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  const isNetlist = !start.startsWith(HEADER) && (NETLIST_NAME.test(path) || NETLIST_START.test(start));
  const source = isNetlist ? importNetlist(bytes) : { saveBytes: bytes, warnings: [] };
  return { ...source, board: loadBoard(source.saveBytes) };
}

async function describe(path: string, loaded: Loaded, files: DroppedFile[], warnings: string[]): Promise<OpenedBoard> {
  warnings.push(...loaded.warnings);
  const sideFiles = await SideFiles.read(files, folderOf(path), warnings);
  const meta = sideFiles.parse('meta', readMeta);
  const world = readWorldSettings(sideFiles);
  world.ticksPerSecond ??= speedOnSign(loaded.board);
  const untold = warnings.splice(MOST_WARNINGS).length;
  return {
    ...loaded,
    title: meta?.title || titleFromPath(path),
    description: meta?.description ?? '',
    tags: meta?.tags ?? [],
    thumbnail: THUMBNAILS.map((name) => sideFiles.bytes.get(name)).find(Boolean),
    world,
    warnings: untold > 0 ? [...warnings, `${untold.toLocaleString('en')} more files were ignored.`] : warnings,
    sideFiles: sideFiles.bytes,
  };
}

function readMeta(meta: Jecs): Pick<OpenedBoard, 'title' | 'description' | 'tags'> {
  const tags = field(meta, 'Tags') || field(meta, 'SearchTags');
  const tagList = typeof tags === 'string' ? tags.split(',') : asList(tags).map(asText);
  return {
    title: asText(field(meta, 'Title')).trim(),
    description: asText(field(meta, 'Description')),
    tags: [...new Set(tagList.map((tag) => tag.trim()).filter(Boolean))],
  };
}

/** The game calls every save "data", and names its folder. */
function titleFromPath(path: string): string {
  const [name = '', folder = ''] = path.split('/').reverse();
  const stem = name.replace(/\.[^.]*$/, '');
  return printable(stem.toLowerCase() === 'data' ? folder : stem);
}
