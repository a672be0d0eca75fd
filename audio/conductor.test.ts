import { expect, test } from 'vitest';
import { Conductor } from './conductor';
import { Engine } from './engine/engine';
import { rms } from './pitch.fixture';
import { reachFrom } from './placement';
import { loadEngine, memoryFolder, on, RATE, run } from './play.fixture';

/** Each Singer holds the level of its sample, so the output shows its gain. */
async function stage(positions, sfz = '<region> sample=dc.wav pitch_keytrack=0 volume=-6 ampeg_release=0.001') {
  const { engine } = await loadEngine(
    memoryFolder({ 'a.sfz': sfz }),
    'a.sfz',
    [on(1e6, 60)],
    new Engine(RATE, { limit: true }),
  );
  const roles = new Map(positions.map((position, index) => [index, { part: 0, key: 60, velocity: 127, position }]));
  const conductor = new Conductor(engine, roles, RATE);
  let frame = 0;
  return {
    conductor,
    hear: (cue) => conductor.hear({ speed: 10, ...cue }, frame),
    wait(seconds) {
      const output = run(engine, seconds, frame);
      frame += output.left.length;
      return output;
    },
  };
}

const notes = (...ticks) => ({
  type: 'notes',
  notes: ticks.map((tick, index) => ({ tick, on: index % 2 === 0, component: 0 })),
});
const onsets = ({ left }) => [...left.keys()].filter((frame) => left[frame] !== 0 && !left[frame - 1]);
const ORIGIN = [0, 0, 0];

test('notes that come too late are moved together, keeping their rhythm', async () => {
  const { hear, wait } = await stage([ORIGIN]);
  hear(notes(0, 1));
  wait(1);
  hear(notes(5, 6, 8, 9));
  const [first, second] = onsets(wait(1));
  expect([first / RATE, (second - first) / RATE]).toEqual([expect.closeTo(0.1, 3), 0.3]);
});

test('notes do not pile up while the audio clock stands still', async () => {
  const { hear, wait } = await stage([ORIGIN]);
  for (let tick = 0; tick <= 50; tick += 10) {
    expect(hear({ type: 'pulse', tick })).toBeUndefined();
    hear(notes(tick, tick + 1));
  }
  expect(onsets(wait(6))).toHaveLength(1);
});

test('a note begun by a single step ends by itself, and silence ends what sounds and what is to come', async () => {
  const { hear, wait } = await stage([ORIGIN]);
  hear({ ...notes(3), type: 'audition' });
  expect(wait(0.5).at(0.2, 0.3).map(Boolean)).toEqual([true, false]);
  hear(notes(0, 5, 7));
  expect(wait(0.2).left.at(-1)).toBeGreaterThan(0);
  hear({ type: 'silence' });
  expect(rms(wait(1).between(0.1, 1))).toBe(0);
});

test('a held note follows the listener, and returns to the middle without one', async () => {
  const { conductor, hear, wait } = await stage([ORIGIN]);
  const levels = (position, right = [1, 0, 0]) => {
    conductor.listenFrom(position && { position, right, reach: reachFrom(position, [{ position: ORIGIN }], 50) });
    const output = wait(0.25);
    return [output.left.at(-1), output.right.at(-1)];
  };
  hear(notes(0));
  const [middle] = levels([0, 0, -40]);
  const [left, right] = levels([20, 0, -20]);
  expect(left).toBeGreaterThan(3 * right);
  expect(levels([20, 0, -20], [-1, 0, 0])).toEqual([expect.closeTo(right, 2), expect.closeTo(left, 2)]);
  expect(levels([0, 0, -100])[0]).toBeCloseTo(middle / 2, 2);
  expect(levels(undefined)).toEqual([expect.closeTo(middle, 2), expect.closeTo(middle, 2)]);
});

test('500 Singers at once, in phase and to one side, are loud but do not clip', async () => {
  const { conductor, hear, wait } = await stage(Array(500).fill(ORIGIN), '<region> sample=*sine');
  conductor.listenFrom({ position: [20, 0, 0], right: [1, 0, 0], reach: 20 });
  hear({ type: 'notes', notes: Array.from({ length: 500 }, (_, component) => ({ component, tick: 0, on: true })) });
  const output = wait(0.5);
  const peak = output.left.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  expect(peak).toBeLessThan(1);
  // A sine that had been flattened would be stronger than this.
  expect(rms(output.between(0.3, 0.5)) / peak).toBeCloseTo(Math.SQRT1_2, 1);
});
