import fc from 'fast-check';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { PARTS } from '@/circuit/parts/part-table';

const ACTIVE = ['Inverter', 'Inverter', 'AndGate', 'XorGate', 'DLatch', 'Relay', 'Buffer', 'Delayer', 'Switch'];
const NAMES = [...Object.keys(PARTS), 'SomeMod.Chip', ...ACTIVE, ...ACTIVE, ...ACTIVE];

/** The bytes of a board with any parts, wired at random. Squaring a pick makes a few nets crowded. */
export const randomBoard = fc
  .record({
    size: fc.constantFrom(4, 12, 40, 300),
    joinChance: fc.constantFrom(0, 0.1, 0.4),
    drivesPerInput: fc.constantFrom(0.8, 1.5),
    seed: fc.noBias(fc.integer()),
  })
  .map(({ size, joinChance, drivesPerInput, seed }) => {
    const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 40 * size });
    const random = () => draws.pop() / 10_000;
    const pick = (items, skew = 1) => items[Math.floor(random() ** skew * items.length)];
    const builder = new BoardBuilder(size, 1);
    const inputs = [builder.peg(0, 0)];
    const outputs = [builder.add('Switch', 0, 0).output];
    for (let x = 0; x < size; x++) {
      const name = pick(NAMES);
      const part = PARTS[name] ?? { inputs: 2, outputs: 1 };
      const inputCount = part.inputs + (part.maxInputs ? pick([0, 0, 1, 2]) : 0);
      const options = {
        inputs: inputCount,
        outputs: part.outputs,
        on: random() < 0.5,
        delayTicks: pick([0, 1, 2, 3, 5]),
      };
      const placed = builder.add(name, x, 0, options);
      for (let index = 0; index < inputCount; index++) inputs.push(placed.input(index));
      if (part.outputs) outputs.push(placed.output);
    }
    for (let count = 0; count < inputs.length * drivesPerInput; count++) builder.wire(pick(outputs, 2), pick(inputs));
    for (const input of inputs) if (random() < joinChance) builder.wire(input, pick(inputs, 2));
    return builder.toBytes();
  });
