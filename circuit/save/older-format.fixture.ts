import { readSave } from './read-save';

/** Where each component and the wires begin in a file. */
export function offsetsIn(bytes) {
  const { components } = readSave(bytes);
  const ends = [...components.dataStart].map((start, index) => start + Math.max(0, components.dataLength[index]));
  const first = components.dataStart[0] - 50 - 4 * components.firstPeg[1];
  return { components: [first, ...ends.slice(0, -1)], wires: ends.at(-1) };
}

/** Rewrites a format 7 file as the specification describes format 5 or 6. */
export function asOlderFormat(bytes, format) {
  const offsets = offsetsIn(bytes);
  const old = Buffer.from(bytes);
  old[16] = format;
  for (let wire = 0; wire < old.readInt32LE(38); wire++) {
    for (const kind of [0, 9]) old[offsets.wires + 26 * wire + kind] &= 1;
  }
  for (const start of format === 5 ? offsets.components : []) {
    for (const axis of [10, 14, 18]) old.writeFloatLE(old.readInt32LE(start + axis) / 1000, start + axis);
  }
  return old;
}
