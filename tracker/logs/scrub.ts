import { removeAddresses } from './addresses';
import { removeIdentifiers } from './identifiers';
import { type Names, nameRemover, removePlacedNames } from './personal-names';

/** Each rule copies the text that it changes, so a log of 100 MB goes through them in pieces. */
const PIECE_CHARACTERS = 64 * 1024;
const LONGEST_TAIL = 4096;

const removeEvident = (text: string, names: Names, isProse: boolean) =>
  removeAddresses(removePlacedNames(removeIdentifiers(text), names, isProse));

/** Someone's typed or pasted text without personal data. A name that `context` gives away is removed too. */
export function scrub(text: string, ...context: string[]): string {
  const names: Names = new Map();
  const rest = removeEvident(text, names, true);
  for (const other of context) removeEvident(other, names, true);
  return nameRemover(names, true)(rest);
}

/** After a line, or in an endless one after punctuation, so that nothing sought is cut in two. */
function cutIn(piece: string): number {
  const tail = piece.slice(-LONGEST_TAIL);
  const pause = tail.search(/(?<=[,;|\t]|[^\p{L}\p{N}:=] )/u);
  return piece.lastIndexOf('\n') + 1 || piece.length - (pause < 0 ? 0 : tail.length - pause);
}

function* piecesOf(text: string): Generator<string> {
  let start = 0;
  while (text.length - start > PIECE_CHARACTERS) {
    const end = start + cutIn(text.slice(start, start + PIECE_CHARACTERS));
    yield text.slice(start, end);
    start = end;
  }
  yield text.slice(start);
}

/** Scrubs long texts that came together, with line feeds for line ends. A name that one gives away goes from all. */
export function scrubLogs(texts: string[]): string[] {
  const names: Names = new Map();
  const pieces = texts.map((text) => Array.from(piecesOf(text), (piece) => removeEvident(piece, names, false)));
  const removeNames = nameRemover(names, false);
  return pieces.map((ofText) => ofText.map((piece) => removeNames(piece)).join(''));
}
