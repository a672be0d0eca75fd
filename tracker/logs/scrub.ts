import { setImmediate as nextTurn } from 'node:timers/promises';
import { removeAddresses } from './addresses';
import { removeIdentifiers } from './identifiers';
import { type Names, nameRemover, removePlacedNames } from './personal-names';

/** Some milliseconds of work, after which other requests get their turn. */
const PIECE_CHARACTERS = 64 * 1024;

const removeEvident = (text: string, names: Names) =>
  removeAddresses(removePlacedNames(removeIdentifiers(text), names));

/** Someone's typed or pasted text without personal data. A name that `context` gives away is removed too. */
export function scrub(text: string, ...context: string[]): string {
  const names: Names = new Map();
  const rest = removeEvident(text, names);
  for (const other of context) removeEvident(other, names);
  return nameRemover(names, true)(rest);
}

/** Cuts after a line where it can, else after a word, so that nothing sought is cut in two. */
function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const most = text.slice(start, start + PIECE_CHARACTERS);
    const isLast = start + most.length === text.length;
    const length = isLast ? 0 : most.lastIndexOf('\n') + 1 || most.search(/[^\w .:@\\/-][\w .:@\\/-]{0,500}$/) + 1;
    yield most.slice(0, length || undefined);
    start += length || most.length;
  }
}

/** Scrubs long texts that came together, with line feeds for line ends. A name that one gives away goes from all. */
export async function scrubLogs(texts: string[]): Promise<string[]> {
  const names: Names = new Map();
  const pieces = texts.map((text) => [...piecesOf(text)]);
  const change = async (step: (piece: string) => string) => {
    for (const ofText of pieces) {
      for (const [index, piece] of ofText.entries()) {
        ofText[index] = step(piece);
        await nextTurn();
      }
    }
  };
  await change((piece) => removeEvident(piece, names));
  await change(nameRemover(names, false));
  return pieces.map((ofText) => ofText.join(''));
}
