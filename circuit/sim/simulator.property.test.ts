import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputNet, isControl, loadBoard, partOf } from '@/circuit/parts/board';
import { soundsOf } from './notes';
import { randomBoard } from './random-board.fixture';
import { ReferenceSimulator } from './reference.fixture';
import { Simulator } from './simulator';

const action = (ticks) => fc.record({ control: fc.nat(), on: fc.boolean(), ticks: fc.constantFrom(...ticks) });
const singleSteps = fc.array(action([0, 1, 1, 1, 1, 7]), { minLength: 20, maxLength: 30 });
/** The longest is more than the kernel runs in one call. */
const longRuns = fc.array(action([1, 2, 3, 16, 41, 300]), { minLength: 3, maxLength: 5 });

test.each([
  ['single steps', singleSteps, 250],
  ['long runs', longRuns, 120],
])(
  'in %s, random boards match the reference simulator, notes included, and again after a reset',
  (_, actions, numRuns) => {
    fc.assert(
      fc.property(randomBoard, actions, fc.integer(), (bytes, steps, seed) => {
        const board = loadBoard(bytes);
        const controls = [...board.save.components.type.keys()].filter((part) => isControl(partOf(board, part)));
        const players = [...soundsOf(board).keys()];
        const heard = [];
        const simulator = new Simulator(board, {
          seed,
          onNote: ({ tick, component, on }) => heard.push(`${tick} ${component} ${on}`),
        });

        for (let round = 0; round < 2; round++) {
          const reference = new ReferenceSimulator(board, seed);
          const expected = [];
          const listen = (before) => {
            for (const player of players) {
              const on = reference.states[inputNet(board, player)];
              if (on !== (before[inputNet(board, player)] ?? 0))
                expected.push(`${reference.tick} ${player} ${on === 1}`);
            }
          };
          listen([]);
          expect(simulator.netStates().join('')).toBe(reference.states.join(''));
          for (const { control, on, ticks } of steps) {
            for (const each of [simulator, reference]) each.set(controls[control % controls.length], on);
            simulator.run(ticks);
            for (let tick = 0; tick < ticks; tick++) {
              const before = [...reference.states];
              reference.step();
              listen(before);
            }
            expect(simulator.netStates().join('')).toBe(reference.states.join(''));
          }
          expect(heard.splice(0).sort()).toEqual(expected.sort());
          simulator.reset();
        }
      }),
      { seed: 1, numRuns },
    );
  },
);
