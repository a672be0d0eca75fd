import { printable } from '@/circuit/save/printable';
import { SaveError } from '@/circuit/save/save-error';
import { isBoardPath, NETLIST_NAME, RENAMED_SAVE, SAVE_NAME } from './board-paths';
import type { DroppedFile } from './dropped-file';

const MOST_NAMED = 8;
const GAME_SAVE = /(^|\/)data\.(logicworld|partialworld)$/i;
/** What the game or a mod keeps in these is part of the world, and may be named after a player. */
const SIDE_FOLDER = /^(players|ExtraData)\//i;

/** With its final slash, or empty. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/**
 * Finds the one board among the files of a folder or zip. Of several, it takes one only if that is the folder's own
 * save, with the name that the game gives it, and all the others lie beside or below it, as copies and backups do.
 */
export function chooseSave(files: DroppedFile[], place: 'folder' | 'zip', warnings: string[]): DroppedFile {
  const likely = files.filter(({ path }) => isBoardPath(path));
  const boards = [SAVE_NAME, NETLIST_NAME, RENAMED_SAVE]
    .map((name) => likely.filter(({ path }) => name.test(path)))
    .find((found) => found.length > 0);
  if (!boards) {
    const zips = files.filter(({ path }) => /\.zip$/i.test(path));
    const hint = zips.length > 0 ? ` Choose a zip by itself: it holds ${namesOf(zips)}.` : '';
    throw new SaveError('wrongKind', `The ${place} has no .logicworld, .partialworld or .bench file.${hint}`);
  }
  if (boards.length === 1) return boards[0]!;

  const shared = boards.reduce((folder, { path }) => sharedFolder(folder, path), folderOf(boards[0]!.path));
  const [own, rival] = boards.filter(({ path }) => GAME_SAVE.test(path) && folderOf(path) === shared);
  const others = boards.filter((board) => board !== own && !SIDE_FOLDER.test(board.path.slice(shared.length)));
  const isCopy = ({ path }: DroppedFile) =>
    /^data\b|back.?up|\bbak\b|\bold\b|\bcopy\b/i.test(path.slice(shared.length));
  if (!own || rival || !others.every(isCopy)) {
    throw new SaveError(
      'wrongKind',
      `The ${place} holds ${boards.length.toLocaleString('en')} boards: ${namesOf(boards)}. Choose one of them, or its folder.`,
    );
  }
  if (others.length > 0) {
    warnings.push(`Opened ${printable(own.path)}, and left out what look like its backups: ${namesOf(others)}.`);
  }
  return own;
}

function sharedFolder(folder: string, path: string): string {
  let length = 0;
  while (length < folder.length && folder[length] === path[length]) length++;
  return folderOf(folder.slice(0, length));
}

function namesOf(files: DroppedFile[]): string {
  const names = files.map(({ path }) => path).sort();
  const rest = names.length > MOST_NAMED ? ` and ${(names.length - MOST_NAMED).toLocaleString('en')} more` : '';
  return names.slice(0, MOST_NAMED).map(printable).join(', ') + rest;
}
