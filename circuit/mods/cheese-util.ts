// CheeseUtilMod's memories and converters. Pegs, shapes and stored data are as in that mod's README and source.
import { placeholder, type ShapeOf } from '@/circuit/parts/part-shapes';
import type { Part } from '@/circuit/parts/part-table';
import { BACK, block, FRONT, input, output, UP } from '@/circuit/parts/shape';
import { ByteReader } from '@/circuit/save/byte-reader';
import { cellBytes, type PegCounts } from '@/circuit/script/tree';
import { inflateStart } from './inflate-start';
import { modPart } from './mod-part';

const CONTROL_PEGS = 3;
const addressBitsOf = ({ inputs, outputs }: PegCounts) => Math.max(0, inputs - CONTROL_PEGS - outputs);

const ramSource = (pegs: PegCounts) => `// A word is stored while "write" is on, and shown while "select" is on.
input select
input write
input load // Marks the memory for the game's "loadram" command
input'${pegs.outputs} data
input'${addressBitsOf(pegs)} address
output'${pegs.outputs} word

reg'${pegs.outputs} cells[1 << ${addressBitsOf(pegs)}]

when write
    cells[address] = data
end

assign word = select ? cells[address] : 0

@test "Keeps a word, and shows it only while selected" (
    write(1) address(1) data(1) => word(0),
    write(0) select(1) data(0) => word(1),
    address(0) => word(0),
)
`;

const ramShape: ShapeOf = (_, inputs, outputs) => {
  const addressBits = addressBitsOf({ inputs, outputs });
  const width = Math.max(1, addressBits, outputs);
  const x = (bit: number) => bit + 1 - width / 2;
  const inputRow = (count: number, y: number) =>
    Array.from({ length: count }, (_, bit) => input([x(bit), y, -0.5], BACK, 0.2 + (0.4 * bit) / count));
  return {
    blocks: [block(0xa9aeb6, [width, 2, 2], [0.5, 0, 0.5], 'label')],
    pegs: [
      ...[0.6, 0.5, 0.4].map((length, peg) => input([peg - 1, 2, 0], UP, length)),
      ...inputRow(outputs, 0.5),
      ...inputRow(addressBits, 1.5),
      ...Array.from({ length: outputs }, (_, bit) => output([x(bit), 1, 1.5], FRONT)),
    ],
  };
};

/** After `skippedBytes` come two arrays with their lengths: a file on its way in, and the memory. */
function deflatedMemory(data: Uint8Array, skippedBytes: number): Uint8Array {
  const arrayAt = (at: number) => {
    const length = data.length >= at + 4 ? new ByteReader(data.subarray(at)).i32() : 0;
    return data.subarray(at + 4, at + 4 + Math.max(0, length));
  };
  return arrayAt(skippedBytes + 4 + arrayAt(skippedBytes).length);
}

/** Each word is stored in `storedBits`: a part of a byte, or whole bytes. */
function savedCells(deflated: Uint8Array, pegs: PegCounts, storedBits: number): { cells: Uint8Array } {
  const words = 2 ** addressBitsOf(pegs);
  const stored = inflateStart(deflated, Math.ceil((words * storedBits) / 8));
  const size = cellBytes(pegs.outputs);
  const cells = new Uint8Array(words * size);
  for (let word = 0; word < words; word++) {
    for (let bit = 0; bit < pegs.outputs; bit += 8) {
      const from = word * storedBits + bit;
      const mask = 2 ** Math.min(8, pegs.outputs - bit) - 1;
      cells[word * size + bit / 8] = (stored[from >> 3]! >> (from & 7)) & mask;
    }
  }
  return { cells };
}

function fixedRam(addressBits: number, wordBits: number): [string, Part] {
  const pegs = { inputs: CONTROL_PEGS + wordBits + addressBits, outputs: wordBits };
  return [
    `CheeseUtilMod.Ram${addressBits}aX${wordBits}b`,
    modPart(`RAM, ${2 ** addressBits} × ${wordBits}`, pegs, ramShape, {
      sourceFor: () => ramSource(pegs),
      savedRegisters: (data) => savedCells(deflatedMemory(data, 0), pegs, wordBits),
    }),
  ];
}

const resizableRam = modPart('Resizable RAM', { inputs: 19, outputs: 8 }, ramShape, {
  sourceFor: ramSource,
  // Its data starts with its two widths.
  savedRegisters: (data, pegs) => savedCells(deflatedMemory(data, 8), pegs, 8 * Math.ceil(pegs.outputs / 8)),
});

/** Drawn as a placeholder is. */
function decimalConverter(bits: number): [string, Part] {
  const digits = String(2 ** bits - 1).length;
  const source = `// Turns a number into decimal digits, the units first.
input'${bits} binary
output'4 digits[${digits}]

when *
    local $rest = binary
    for $place to ${digits}
        digits[$place] = $rest % 10
        $rest = $rest / 10
    end
end

@test "Splits a number" (
    binary(15) => digits(5, 1),
)
`;
  const pegs = { inputs: bits, outputs: 4 * digits };
  return [
    `CheeseUtilMod.BCD${bits}`,
    modPart(`Binary to BCD, ${bits} bits`, pegs, placeholder, { sourceFor: () => source }),
  ];
}

export const CHEESE_UTIL_PARTS: [string, Part][] = [
  ...[4, 8, 16].flatMap((addressBits) => [1, 4, 8, 16].map((wordBits) => fixedRam(addressBits, wordBits))),
  ['CheeseUtilMod.RamResizable', resizableRam],
  ...[4, 8, 16, 32].map(decimalConverter),
];
