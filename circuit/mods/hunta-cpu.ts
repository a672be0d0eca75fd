// HuntaBaddayCPUmod's queues. Pegs, shapes and stored data are as in that mod's README and source.
import type { Part } from '@/circuit/parts/part-table';
import { BACK, block, FRONT, input, output, type Shape } from '@/circuit/parts/shape';
import { inflateStart } from './inflate-start';
import { modPart } from './mod-part';

const WORDS = 65_536;

const queueSource = (
  bits: number,
) => `// A queue: a word goes in when "write" rises, and the oldest comes out when "read" rises.
input'${bits} data
input write
input read
input reset
output'${bits} oldest
output available
output full

reg'${bits} cells[${WORDS}]
reg'16 next_free
reg'16 next_read
reg'1 was_writing
reg'1 was_reading
reg'1 is_full

when reset
    next_free = 0
    next_read = 0
    is_full = 0
end

when write & !was_writing & !is_full
    cells[next_free] = data
    next_free '= next_free + 1
    is_full = next_free == next_read
end

when *
    local $has_words = is_full | (next_free != next_read)
    if !read
        oldest = 0
        available = $has_words
    else if $has_words & !was_reading
        oldest = cells[next_read]
        available = 1
        next_read '= next_read + 1
        is_full = 0
    end
    full = is_full
    was_writing = write
    was_reading = read
end

@test "Gives words back in the order they came" (
    data(5) write(1) => available(1) oldest(0),
    write(0) =>,
    data(9) write(1) =>,
    read(1) => oldest(5),
    read(0) => oldest(0) available(1),
    read(1) => oldest(9) available(1),
    read(0) => available(0),
)
`;

function queueShape(bits: number): Shape {
  const edge = bits / 2 + 1;
  const xs = Array.from({ length: bits }, (_, peg) => edge - peg);
  return {
    blocks: [block(0xa9aeb6, [bits + 3, 1, 2], [0, 0, 0.5], 'label')],
    pegs: [
      ...[...xs, -edge].map((x) => input([x, 0.5, 1.5], FRONT)),
      input([-edge, 0.5, -0.5], BACK),
      input([-edge - 0.5, 0.5, 1], [-1, 0, 0]),
      ...[...xs, 1 - edge].map((x) => output([x, 0.5, -0.5], BACK)),
      output([1 - edge, 0.5, 1.5], FRONT),
    ],
  };
}

const MIRRORED = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number.parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2),
);

function savedQueue(data: Uint8Array, wordBytes: number): Record<string, Uint8Array> {
  const end = WORDS * wordBytes;
  const stored = inflateStart(data, end + 7);
  const flag = (at: number) => Uint8Array.of(+(stored[end + at] !== 0));
  return {
    // To the mod a word's first peg is its highest bit, and to a script its lowest.
    cells: stored.subarray(0, end).map((_, at) => MIRRORED[stored[at ^ (wordBytes - 1)]!]!),
    next_free: stored.subarray(end, end + 2),
    next_read: stored.subarray(end + 2, end + 4),
    was_writing: flag(4),
    was_reading: flag(5),
    is_full: flag(6),
  };
}

export const HUNTA_CPU_PARTS = [8, 16].map((bits): [string, Part] => [
  `HuntaBaddayCPUmod.Buffer${bits}_sw`,
  modPart(`Queue, ${bits} bits`, { inputs: bits + 3, outputs: bits + 2 }, () => queueShape(bits), {
    sourceFor: () => queueSource(bits),
    savedRegisters: (data) => savedQueue(data, bits / 8),
  }),
]);
