import { CURRENT_FORMAT, FOOTER, HEADER, OLDEST_FORMAT } from './format';
import { checkSaveSize } from './limits';
import { SaveError } from './save-error';

/** Files that players mistake for a save, by their first bytes. */
const OTHER_KINDS = [
  ['PK', 'a zip archive'],
  ['Rar!', 'a RAR archive. Unpack it first'],
  ['7z\xbc\xaf', 'a 7-Zip archive. Unpack it first'],
  ['\x1f\x8b', 'a gzip archive. Unpack it first'],
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['%PDF', 'a PDF document'],
  ['\0\x01\0\0\0\xff\xff\xff\xff', 'a .tungboard file of the earlier game, The Ultimate Nerd Game'],
  ['version https://git-lfs', 'a Git LFS pointer. Download the file that it stands for'],
] as const;

/** Checks what can be told from a file's size and its two ends: that it is a whole save in a format that we read. */
export function checkEnvelope(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new SaveError('empty', 'The file is empty.');
  checkSaveSize(bytes.length);

  const start = String.fromCharCode(...bytes.subarray(0, 32));
  if (!HEADER.startsWith(start.slice(0, HEADER.length))) {
    const kind = OTHER_KINDS.find(([signature]) => start.startsWith(signature))?.[1];
    const cause = kind ? `it is ${kind}` : 'it does not begin as a .partialworld or .logicworld file does';
    throw new SaveError('wrongKind', `The file is not a Logic World save: ${cause}.`);
  }

  const format = bytes[HEADER.length];
  if (format !== undefined && (format < OLDEST_FORMAT || format > CURRENT_FORMAT)) {
    const age = format < OLDEST_FORMAT ? 'older' : 'newer';
    throw new SaveError(
      'unsupportedVersion',
      `The save has format version ${format}, which is ${age} than the supported versions ${OLDEST_FORMAT} to ${CURRENT_FORMAT}.`,
    );
  }

  if (String.fromCharCode(...bytes.subarray(-FOOTER.length)) !== FOOTER) {
    throw new SaveError(
      'cutShort',
      `The save is cut short: its ${bytes.length.toLocaleString('en')} bytes do not finish with the end marker. Copy or download it again.`,
    );
  }
}
