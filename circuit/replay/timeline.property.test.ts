import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindScripts } from '@/circuit/mods/bind-scripts';
import { BUILT_IN_PARTS } from '@/circuit/mods/built-in-parts';
import { inputNet, isControl, loadBoard, partOf } from '@/circuit/parts/board';
import { pegsOfCondition, watchCondition } from '@/circuit/probes/condition';
import { bitOfNet } from '@/circuit/signals/nets.fixture';
import { findPeg } from '@/circuit/signals/peg-address';
import { isSameState } from '@/circuit/sim/checkpoint';
import { soundsOf } from '@/circuit/sim/notes';
import { MIXES, randomBoardOf } from '@/circuit/sim/random-board.fixture';
import { Simulator } from '@/circuit/sim/simulator';
import { findChange } from './find-change';
import { readTrace } from './read-trace';
import { Search } from './search';
import { startTimeline } from './timeline.fixture';
import { finish } from './walk-spans';

const PEGS = 'input a\ninput b\noutput c\n';
const BINDINGS = [
  { typeId: 'Our.Timer', source: `${PEGS}reg'3 n\nwhen *\nn = (n + 1)'3\nc = n{2}\nif a\n@queueUpdate\nend\nend` },
  { typeId: 'Our.Stopper', source: `${PEGS}reg'2 n\nwhen *\nn = (n + 1)'2\nc = ((3 / n) ^ b)'1\nend` },
];
const SCRIPTED = [...BINDINGS.map(({ typeId }) => typeId), 'Our.Timer'];
const EVERY_PART = [...MIXES[0], ...BUILT_IN_PARTS.keys(), ...SCRIPTED, ...SCRIPTED];
const boards = randomBoardOf([...MIXES, EVERY_PART, EVERY_PART, [...MIXES[4], ...SCRIPTED, 'Button', 'Drum']]).map(
  (bytes) => bindScripts(loadBoard(bytes), BINDINGS),
);
const steps = fc.array(
  fc.record({ control: fc.nat(), on: fc.boolean(), ticks: fc.constantFrom(0, 1, 2, 7, 30), back: fc.nat(40) }),
  { minLength: 5, maxLength: 10 },
);
const limits = fc.constantFrom({}, { mostCheckpoints: 3, logBytes: 2 ** 15, mostSpans: 8 });
const picks = fc.array(fc.nat(), { minLength: 24, maxLength: 24 });
const seeds = fc.nat();

const controlsOf = (board) => [...board.save.components.type.keys()].filter((part) => isControl(partOf(board, part)));

/** Runs, steps back and works a control, over and over, so that most runs branch. */
function wander({ timeline, seek }, actions, halfWay = () => {}) {
  const controls = controlsOf(timeline.board);
  for (const [index, { control, on, ticks, back }] of actions.entries()) {
    if (index === 3) halfWay();
    seek(timeline.tick + ticks);
    if (back < 10) seek(timeline.tick - back);
    timeline.set(controls[control % controls.length], on);
  }
  seek(timeline.tick + 20);
}

/** What a plain simulator, given the inputs that the timeline says it had, has in each tick. */
function readEveryTick({ board, moment: { seed, inputs } }, lastTick) {
  const simulator = new Simulator(board, { seed });
  return Array.from({ length: lastTick + 1 }, (_, tick) => {
    const read = { nets: simulator.netStates(), stops: [...(simulator.stoppedParts ?? [])] };
    for (const { address, on } of inputs.filter((input) => input.tick === tick)) {
      simulator.set(board.save.components.address.indexOf(address), on);
    }
    simulator.run(1);
    return read;
  });
}

test('stepping back and forward again gives the same state, with every part', () => {
  const stopReasons = new Set();
  fc.assert(
    fc.property(boards, steps, limits, seeds, (board, actions, chosenLimits, seed) => {
      const run = startTimeline(board, chosenLimits);
      const { timeline, seek, heldNotes } = run;
      timeline.restart({ seed, inputs: [] });
      wander(run, actions);
      const end = timeline.simulator.checkpoint();
      const expected = readEveryTick(timeline, end.tick);
      for (const { back } of actions) {
        seek(end.tick - back);
        const { nets, stops } = expected[timeline.tick];
        expect(timeline.simulator.netStates().join('')).toBe(nets.join(''));
        expect(timeline.simulator.stoppedParts ?? []).toEqual(stops);
        expect(heldNotes()).toEqual([...soundsOf(board).keys()].filter((part) => nets[inputNet(board, part)]).sort());
        seek(end.tick);
        expect(isSameState(timeline.simulator.checkpoint(), end)).toBe(true);
        for (const { reason } of stops) stopReasons.add(reason);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
  expect([...stopReasons]).toEqual([expect.stringMatching(/zero/)]);
});

test('traces are what a reading of every tick gives, for probes set early or late', () => {
  fc.assert(
    fc.property(boards, steps, limits, picks, fc.boolean(), (board, actions, chosenLimits, numbers, isLate) => {
      const run = startTimeline(board, chosenLimits);
      const { timeline } = run;
      const nets = numbers.map((number) => number % board.netCount);
      const groups = [...nets.slice(0, 12).map((net) => [net]), nets.slice(10)];
      timeline.recording.probe(isLate ? nets.slice(20) : nets);
      wander(run, actions, () => timeline.recording.probe(nets));
      const { lastTick } = timeline;
      const ticks = readEveryTick(timeline, lastTick);
      const valuesOf = (group) =>
        ticks.map((read) => BigInt(group.reduceRight((sum, net) => 2 * sum + read.nets[net], 0)));
      const middle = numbers[0] % lastTick;

      for (const range of [
        [0, lastTick],
        [middle, lastTick],
        [middle, middle],
        [lastTick, lastTick],
      ]) {
        const [fromTick, toTick] = range;
        const expected = groups.map(valuesOf).map((values) => {
          const changes = [...values.keys()].filter(
            (tick) => tick === fromTick || (tick > fromTick && tick <= toTick && values[tick] !== values[tick - 1]),
          );
          return { ticks: changes, values: changes.map((tick) => values[tick]) };
        });
        expect(finish(readTrace(timeline, groups, { fromTick, toTick })).rows).toEqual(expected);
      }

      const coarse = finish(readTrace(timeline, groups, { fromTick: 0, toTick: lastTick, columns: 7 }));
      for (const [index, row] of coarse.rows.entries()) {
        const values = valuesOf(groups[index]);
        const shown = values.map((_, tick) => row.values[row.ticks.findLastIndex((each) => each <= tick)]);
        expect(shown.map((value, tick) => (typeof value === 'bigint' ? value : values[tick]))).toEqual(values);
        const changes = [...values.keys()].filter((tick) => tick > 0 && values[tick] !== values[tick - 1]);
        if (changes.length === 0) expect(shown).not.toContain('busy');
        const nearest = (direction) => finish(findChange(timeline, groups[index], middle, direction));
        expect([nearest(-1), nearest(1)]).toEqual([
          changes.findLast((tick) => tick < middle),
          changes.find((tick) => tick > middle),
        ]);
      }
    }),
    { seed: 2, numRuns: 80 },
  );
});

test('a run until a condition holds ends on the first tick in which it does', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(boards, steps, picks, (board, actions, numbers) => {
      const run = startTimeline(board, {}, 1);
      const { timeline, seek } = run;
      wander(run, actions);
      const ticks = readEveryTick(timeline, 400);
      const pegs = numbers.map((number) => bitOfNet(board, number % board.netCount).peg);
      const edge = { type: 'edge', edge: 'changes', pegs: pegs.slice(0, 4) };
      const isAt = (left, number, comparison = '=') => ({ type: 'compare', comparison, left, right: { number } });
      for (const condition of [
        edge,
        { type: 'not', of: edge },
        isAt({ pegs: pegs.slice(4, 6) }, 2n),
        { type: 'and', of: [isAt('tick', 200n, '>'), isAt({ pegs: [pegs[6]] }, 1n)] },
        { type: 'compare', comparison: '=', left: { pegs: pegs.slice(7, 14) }, right: 'tick' },
      ]) {
        seek(numbers[0] % 10);
        let { tick } = timeline;
        const holds = watchCondition(condition, (peg) => {
          const { net } = findPeg(board, peg);
          return () => ticks[tick].nets[net];
        });
        do tick++;
        while (tick <= 400 && !holds(tick));
        if (tick > 400 && pegsOfCondition(condition).length > 2) continue;
        const search = new Search(timeline, condition);
        let end;
        while (!end && (tick <= 400 || timeline.tick <= 400)) end = search.runFor(1);
        outcomes.add(end?.outcome);
        if (tick <= 400) expect(end).toEqual({ outcome: 'held', tick });
        else if (end?.outcome === 'held') expect(end.tick).toBeGreaterThan(400);
      }
    }),
    { seed: 3, numRuns: 25 },
  );
  expect(outcomes).toContain('held').toContain('never');
});
