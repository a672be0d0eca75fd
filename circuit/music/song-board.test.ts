import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBoard } from '@/circuit/open/open-board';
import { loadBoard } from '@/circuit/parts/board';
import { layOut, modelAt, worldPoint } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { listen, listenToSong, startButtonOf } from './listen';
import { buildSongBoard } from './song-board';

const noteAt = (startSeconds, seconds, note = 60, velocity = 100) => ({
  startSeconds,
  endSeconds: startSeconds + seconds,
  ...(note === null ? { instrument: 'Tung.Drums.HandClap' } : { instrument: 'Tung.Flute', note }),
  velocity,
  name: String(note),
});

function build(notes, speed) {
  const { bytes, ticks } = buildSongBoard(notes, 'Song', speed);
  const board = loadBoard(bytes);
  const layout = layOut(board);
  const { controls, sounds } = findPanel(board, layout);
  return { board, layout, ticks, sounds, button: startButtonOf(board, controls) };
}

const seconds = (most) => fc.nat(most * 1000).map((ms) => ms / 1000);
const songs = fc.array(
  fc
    .tuple(
      fc.oneof(seconds(6), fc.constantFrom(0, 0.5, 1)),
      fc.oneof(seconds(3), fc.constantFrom(0, 0.5)),
      fc.constantFrom(null, 0, 60, 61, 127),
      fc.integer({ min: 1, max: 127 }),
    )
    .map((fields) => noteAt(...fields)),
  { minLength: 1, maxLength: 40 },
);

test('a board plays each note once, with its sound, at the nearest ticks', () => {
  fc.assert(
    fc.property(songs, fc.constantFrom(10, 30, 100, 1000), (notes, speed) => {
      const { board, ticks, sounds, button } = build(notes, speed);
      const heard = listenToSong(board, 2 * ticks + 50, button).notes;
      const played = sounds.map(({ component, instrument, note, velocity }) => [
        instrument,
        note,
        velocity,
        ...heard.filter((each) => each.component === component).map(({ tick }) => tick),
      ]);
      const written = notes.map(({ instrument, note, velocity, startSeconds, endSeconds }) => {
        const start = Math.round(startSeconds * speed);
        return [instrument, note, velocity, start, Math.max(start + 1, Math.round(endSeconds * speed))];
      });
      expect(played.sort()).toEqual(written.sort());
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('no two parts share a tile, and all are on the board', () => {
  fc.assert(
    fc.property(songs, (notes) => {
      const { layout } = build(notes, 30);
      const { sizeX, sizeZ } = modelAt(layout, 0).settings;
      const tiles = [];
      for (let component = 1; component < layout.model.length; component++) {
        const { size: [width, , length] = [1, 1, 1], center: [x, , z] = [0, 0, 0] } =
          modelAt(layout, component).blocks[0] ?? {};
        for (let across = 0; across < width; across++) {
          for (let along = 0; along < length; along++) {
            const point = [x + across - (Math.ceil(width) - 1) / 2, 0, z + along - (Math.ceil(length) - 1) / 2];
            tiles.push(worldPoint(layout, component, point).map(Math.floor));
          }
        }
      }
      expect(tiles.filter(([x, , z]) => x < 0 || z < 0 || x >= sizeX || z >= sizeZ)).toEqual([]);
      expect(new Set(tiles.map(String)).size).toBe(tiles.length);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('it waits for its button, ignores it while playing, and plays again afterwards', () => {
  const { board, button } = build([noteAt(0, 0.9), noteAt(0.5, 0.5, 64)], 100);
  const presses = [10, 50, 200].flatMap((tick) => [
    { component: button, on: true, tick },
    { component: button, on: false, tick: tick + 20 },
  ]);
  expect(listen(board, 1000, presses).notes.map(({ tick }) => tick)).toEqual([12, 62, 102, 112, 202, 252, 292, 302]);
});

test('the bare save opens at the speed that it was built for', async () => {
  const { bytes } = buildSongBoard([noteAt(0, 1)], 'Plays at 7 ticks a second', 240);
  const { world } = await openBoard([{ path: 'data.partialworld', size: bytes.length, read: async () => bytes }]);
  expect(world.ticksPerSecond).toBe(240);
});

test('its size grows in line with the notes', () => {
  const sizeOf = (count) => {
    const notes = Array.from({ length: count }, (_, index) => noteAt(index * 0.11, 0.37, 40 + ((index * 7) % 40)));
    return buildSongBoard(notes, 'Song', 100).bytes.length;
  };
  expect(sizeOf(5000)).toBeLessThan(10 * sizeOf(500));
});

test.each([
  [[], 100, 'no notes'],
  [[noteAt(3600, 1)], 100, 'longer than 60 minutes'],
  [Array(100_001).fill(noteAt(0, 1)), 100, 'up to 100,000'],
  [Array(25_000).fill(noteAt(0, 1)), 100, 'at once'],
  [[noteAt(0, 1)], 1001, 'from 10 to 1,000'],
])('refuses what is past a limit (%#)', (notes, speed, cause) => {
  expect(() => buildSongBoard(notes, 'Song', speed)).toThrow(cause);
});
