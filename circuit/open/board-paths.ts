export const SAVE_NAME = /\.(logicworld|partialworld|lwsubassembly)$/i;
export const NETLIST_NAME = /\.bench$/i;
/** Any other `data.*` may be a save that was renamed. */
export const RENAMED_SAVE = /(^|\/)data(\.(?!zip$|succ$|jecs$)[^/]*)?$/i;

export const THUMBNAILS = ['images/thumbnail_big.png', 'images/thumbnail.png'];
export const PALETTE_FOLDER = 'ExtraData/MHG.DisplayConfigurations/';
/** Ours, in a board that was attached to a ticket with the way to a moment. */
export const REPLAY_FILE = 'backplane-replay.txt';

/** The only files beside a save that are ever read or kept, spelt as by the game. `#` stands for a number. */
const SIDE_FILES = [
  'meta',
  'worldinfo',
  'placements',
  'PreviousPlacingInfos',
  'ExtraData/MHG.SimulationSpeed',
  'ExtraData/MHG.SimulationPaused',
  'ExtraData/MHG.WorldTypeData',
  'ExtraData/MHG.FlagListOrder',
  'ExtraData/MHG.TotalFlagCount',
  `${PALETTE_FOLDER}#_pegs/_Order`,
  `${PALETTE_FOLDER}#_pegs/Configuration#`,
]
  .flatMap((name) => [`${name}.jecs`, `${name}.succ`])
  .concat(THUMBNAILS, REPLAY_FILE);

const SIDE_FILE_BY_LOWER_CASE = new Map(SIDE_FILES.map((name) => [name.toLowerCase(), name]));
const MOST_SIDE_FILE_SEGMENTS = 4;

/** With forward slashes, and no empty or `.` segment. */
export function tidyPath(path: string): string {
  return path
    .split(/[\\/]/)
    .filter((segment) => segment !== '' && segment !== '.')
    .join('/');
}

/** The game's spelling of a path from the save's folder, or undefined if that is not a side file. */
export function sideFileName(relativePath: string): string | undefined {
  if (relativePath.includes('#')) return undefined;
  const numbers: string[] = [];
  const pattern = relativePath.toLowerCase().replace(/\d{1,10}/g, (digits) => {
    numbers.push(digits);
    return '#';
  });
  return SIDE_FILE_BY_LOWER_CASE.get(pattern)?.replace(/#/g, () => numbers.shift()!);
}

/** What macOS adds to folders and zips: a twin of each file, with the same ending. */
export const isSystemLitter = (path: string) => /(^|\/)(__MACOSX\/|\._)/i.test(path);

/** A player may be called "meta" or "data", but a world may also be called "Players". */
const PLAYER_FILE = /(^|\/)players\/(?!data\.(logic|partial)world$)[^/]*$/i;

/** Whether a file in a chosen folder is worth reading or uploading. A file that was chosen alone always is. */
export function isBoardPath(anyPath: string): boolean {
  const path = tidyPath(anyPath);
  if (isSystemLitter(path) || PLAYER_FILE.test(path)) return false;
  if ([SAVE_NAME, NETLIST_NAME, RENAMED_SAVE].some((name) => name.test(path))) return true;
  const segments = path.split('/').slice(-MOST_SIDE_FILE_SEGMENTS);
  return segments.some((_, first) => sideFileName(segments.slice(first).join('/')));
}
