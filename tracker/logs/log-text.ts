const SAMPLE_BYTES = 8192;
/** A replacement holds all its matches in memory at once. */
const PIECE_CHARACTERS = 2 ** 20;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const COLOUR_CODES_AND_ZEROS = /\x1b\[[\d;]{0,20}m|\0+/g;

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Whether a file starts as text does. Colour codes and a few stray bytes are usual in a log. */
export function isText(bytes: Uint8Array): boolean {
  const sample = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, SAMPLE_BYTES)).replace(/(?<!\0)\0+$/, '');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = sample.match(/[^\P{Cc}\t\n\r\f\x1b]/gu)?.length ?? 0;
  return sample.length > 0 && controls <= sample.length / 50;
}

/** A log with line feeds for line ends, and without colour codes or the zeros that a crash leaves at its end. */
export function logText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const pieces: string[] = [];
  const lineEnds = /\r{1,2}\n|[\r\n]/g;
  for (let start = 0, end = 0; start < text.length; start = end) {
    lineEnds.lastIndex = start + PIECE_CHARACTERS;
    end = lineEnds.test(text) ? lineEnds.lastIndex : text.length;
    pieces.push(
      text
        .slice(start, end)
        .replace(/\r{1,2}\n|\r/g, '\n')
        .replace(COLOUR_CODES_AND_ZEROS, ''),
    );
  }
  return pieces.join('');
}
