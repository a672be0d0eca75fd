// Inputs that are past a limit, most of them small until they are opened.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { findExample } from '@/gallery/example-boards';
import { MEGABYTE } from './capped-portal';

export const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));

export const SAVE = findExample('adder').bytes;
const LEAST_BYTES = { components: 50, wires: 26, mods: 20, types: 6, nameBytes: 1 };
/** The save has no mods. */
const COUNT_OFFSETS = { components: 34, wires: 38, mods: 42, types: 46, nameBytes: 52 };

export function saveClaiming(what, count) {
  // With room for them, or it would be a damaged save and not a large one.
  const save = Buffer.concat([SAVE, Buffer.alloc(count * LEAST_BYTES[what]), SAVE]);
  save.writeInt32LE(count, COUNT_OFFSETS[what]);
  return save;
}

export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]))));

export const zipOfMany = (count) => zipOf(Object.fromEntries(times(count, (index) => [`${index}.sfz`, 'a'])));

/** Its index says that each file unpacks to that much. */
export function zipClaiming(paths, megabytes) {
  const zip = zipOf(Object.fromEntries(paths.map((path) => [path, SAVE])));
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) {
    zip.writeUInt32LE(megabytes * MEGABYTE, at + 24);
  }
  return zip;
}

export function gzipOf(megabytes) {
  const member = gzipSync(Buffer.alloc(MEGABYTE, 'a line\n'));
  return Buffer.concat(times(megabytes, () => member));
}

/** One track of quarter notes at 120 beats a minute, `gapTicks` of 96 a beat apart. */
export function midiOf(notes, gapTicks) {
  const events = Buffer.from([
    ...times(notes, () => [0, 0x90, 60, 99, gapTicks, 0x80, 60, 0]).flat(),
    0,
    0xff,
    0x2f,
    0,
  ]);
  const head = Buffer.from('4d546864000000060000000100604d54726b00000000', 'hex');
  head.writeUInt32BE(events.length, head.length - 4);
  return Buffer.concat([head, events]);
}

export function formOfFiles(...files) {
  const form = new FormData();
  for (const [name, bytes] of files) form.append('file', new File([bytes], name));
  return form;
}

/** Sends `chunks` for as long as there is no answer, which fetch would not read until it had sent them all. */
export async function sendUntilAnswered(url, options, chunks) {
  const sending = request(url, { ...options, agent: new Agent({ keepAlive: true }) });
  const body = Readable.from(chunks);
  body.pipe(sending);
  const [response] = await once(sending, 'response');
  body.destroy();
  const answer = { status: response.statusCode, text: await text(response) };
  sending.on('error', () => {}).destroy();
  return answer;
}

export function* endless() {
  const chunk = Buffer.alloc(MEGABYTE, 'a');
  for (;;) yield chunk;
}
