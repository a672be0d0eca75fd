import { expect, test } from 'vitest';
import { castOf } from './cast';
import { memoryFolder } from './play.fixture';

test('a board needs only the keys and velocity layers of its own Singers', async () => {
  const layers = ['key=60 hivel=64 sample=soft', 'key=60 lovel=65 sample=loud', 'key=62 hivel=64 sample=other'];
  const folder = memoryFolder({ 'a.sfz': layers.map((layer) => `<region> ${layer}`).join('\n') });
  const singers = [
    { component: 0, note: 60, velocity: 30 },
    { component: 1, note: 62, velocity: 200 },
  ];
  const { parts } = await castOf(singers, ({ note }) => ({ folder, file: 'a.sfz', name: 'a', key: note }));
  expect(parts[0].regions.map(({ sample }) => sample)).toEqual(['soft']);
});
