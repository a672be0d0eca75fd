import fc from 'fast-check';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { BUILT_IN_PARTS } from '@/circuit/mods/built-in-parts';
import { PARTS } from '@/circuit/parts/part-table';

const GATES = ['Inverter', 'Inverter', 'AndGate', 'XorGate', 'XorGate', 'DLatch', 'Buffer_WithOutput'];
const LINKS = ['Relay', 'Relay', 'Relay', 'Buffer'];
const ACTIVE = [...GATES, 'Relay', 'Buffer', 'Delayer', 'Switch'];

/** The simulator runs many ticks in one go only while no Delayer, Oracle or note stops it, so some mixes have none. */
export const MIXES = [
  [...Object.keys(PARTS), 'SomeMod.Chip', ...ACTIVE, ...ACTIVE, ...ACTIVE],
  [...Object.keys(PARTS), 'SomeMod.Chip', ...ACTIVE, ...ACTIVE, ...ACTIVE],
  [...GATES, ...LINKS, 'Switch'],
  [...GATES, ...LINKS, ...LINKS, ...LINKS, 'Singer'],
  [...GATES, 'Relay', 'Delayer', 'Delayer', 'Delayer', 'Randomizer'],
];
const AND_WIDTHS = [1, 2, 2, 2, 2, 2, 3, 3, 4];
/** Around what one lane can count. */
const WIDE_AND_WIDTHS = [256, 257, 514];
/** The last two are around a turn of the wheel of timers. */
const DELAYS = [0, 1, 2, 2, 3, 3, 5, 30, 257, 258];

/** The bytes of a board with any parts, wired at random. Squaring a pick makes a few nets crowded. */
export const randomBoardOf = (mixes) =>
  fc
    .record({
      size: fc.constantFrom(4, 12, 40, 300),
      names: fc.constantFrom(...mixes),
      joinChance: fc.constantFrom(0, 0.1, 0.4),
      drivesPerInput: fc.constantFrom(0.4, 0.8, 1.5),
      wideAnds: fc.constantFrom(0, 0, 0, 1),
      seed: fc.noBias(fc.integer()),
    })
    .map(({ size, names, joinChance, drivesPerInput, wideAnds, seed }) => {
      const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 40 * size });
      const random = () => draws.pop() / 10_000;
      const pick = (items, skew = 1) => items[Math.floor(random() ** skew * items.length)];
      const builder = new BoardBuilder(size, 1);
      const inputs = [builder.peg(0, 0)];
      const outputs = [builder.add('Switch', 0, 0).output];
      for (let x = 0; x < size; x++) {
        const name = pick(names);
        const part = PARTS[name] ?? BUILT_IN_PARTS.get(name) ?? { inputs: 2, outputs: 1 };
        const inputCount = name === 'AndGate' ? pick(AND_WIDTHS) : part.inputs + (part.maxInputs ? pick([0, 1, 2]) : 0);
        const options = { inputs: inputCount, outputs: part.outputs, on: random() < 0.5, delayTicks: pick(DELAYS) };
        const placed = builder.add(name, x, 0, options);
        for (let index = 0; index < inputCount; index++) inputs.push(placed.input(index));
        if (part.outputs) outputs.push(placed.output);
      }
      for (let count = 0; count < wideAnds; count++) {
        // Its inputs are joined into three clusters, or it would never turn on.
        const width = pick(WIDE_AND_WIDTHS);
        const { input, output } = builder.add('AndGate', 0, 0, { inputs: width, on: random() < 0.5 });
        builder.wire(...Array.from({ length: width - 2 }, (_, index) => input(index + 1)));
        for (const index of [0, 1, width - 1]) builder.wire(pick(outputs, 2), input(index));
        inputs.push(input(0), input(1), input(width - 1));
        outputs.push(output);
      }
      for (let count = 0; count < inputs.length * drivesPerInput; count++) builder.wire(pick(outputs, 2), pick(inputs));
      for (const input of inputs) if (random() < joinChance) builder.wire(input, pick(inputs, 2));
      return builder.toBytes();
    });

export const randomBoard = randomBoardOf(MIXES);
