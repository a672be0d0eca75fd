import { expect, test } from 'vitest';
import { readPreferences } from '@/app/boards/_player/use-preferences';
import { BrowserStore } from '@/ui/browser-store';
import { readProfileFile, writeProfileFile } from './profile-file';
import { Profiles } from './profiles';
import { bindShortcut, readShortcuts } from './shortcuts';

/** Node has no Web Storage. */
function storageOf(items = {}) {
  const map = new Map(Object.entries(items));
  return {
    get length() {
      return map.size;
    },
    key: (at) => [...map.keys()][at],
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, value) => map.set(key, value),
    removeItem: (key) => map.delete(key),
  };
}

const openTab = (local, session = storageOf()) =>
  new Profiles(new BrowserStore(() => local), new BrowserStore(() => session));
const namesIn = (tab) => tab.list().map(({ name }) => name);

test.each([
  ['0.1.0', '{"scheme":"redGreen","flashing":"reduced","showsList":true}', true],
  ['0.2.0', '{"scheme":"redGreen","flashing":"reduced","placesSound":false,"showsList":true}', false],
])('what %s stored opens whole as the first profile, and outlasts another', (_, preferences, placesSound) => {
  const tab = openTab(
    storageOf({ 'backplane.player.v1.preferences': preferences, 'backplane.player.v1.keys.1x9k2f': '{"7":"KeyJ"}' }),
  );
  const first = tab.active.id;
  tab.create('Empty', {});
  expect(readPreferences(tab).scheme).toBe('game');
  tab.switchTo(first);
  expect(namesIn(tab)).toEqual([undefined, 'Empty']);
  expect(readPreferences(tab)).toEqual({
    scheme: 'redGreen',
    flashing: 'reduced',
    placesSound,
    showsList: true,
    volume: 100,
  });
  expect(tab.read('keys.1x9k2f')).toEqual({ 7: 'KeyJ' });
});

test('two tabs keep their own profiles, across a reload too, and change only those', () => {
  const [local, session] = [storageOf(), storageOf()];
  const [one, other] = [openTab(local), openTab(local, session)];
  one.change('preferences', { scheme: 'monochrome' });
  one.create('Copy', one.entriesOf(one.active.id));
  one.change('preferences', { volume: 20 });
  other.change('preferences', { flashing: 'full' });
  expect(one.read('preferences')).toEqual({ scheme: 'monochrome', volume: 20 });
  expect(openTab(local, session).read('preferences')).toEqual({ scheme: 'monochrome', flashing: 'full' });
  expect(openTab(local).active.name).toBe('Copy');
});

test('a deleted profile leaves nothing behind, and a tab that used it moves to one that is left', () => {
  const local = storageOf();
  const [one, other] = [openTab(local), openTab(local)];
  const first = one.active.id;
  one.change('keys.abc', { 1: 'KeyA' });
  one.create('Kept', { preferences: { volume: 5 } });
  one.delete(first);
  expect(namesIn(other)).toEqual(['Kept']);
  expect(other.read('preferences')).toEqual({ volume: 5 });
  expect(other.entriesOf(first)).toEqual({});
});

test('without storage, profiles last as long as the page and say so', () => {
  const refused = () =>
    new BrowserStore(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
  const tab = new Profiles(refused(), refused());
  tab.create('Here', { preferences: { volume: 5 } });
  expect([tab.active.name, readPreferences(tab).volume, tab.isKept]).toEqual(['Here', 5, false]);
});

test('a key that is bound to a shortcut leaves the one that had it', () => {
  const tab = openTab(storageOf());
  bindShortcut(tab, 'reset', 'Period');
  bindShortcut(tab, 'back', undefined);
  expect(Object.fromEntries(readShortcuts(tab))).toMatchObject({
    reset: 'Period',
    step: undefined,
    back: undefined,
    playOrPause: 'KeyK',
  });
});

test('an exported profile is read back, also with a BOM and CRLF', async () => {
  const profile = { name: 'Bühne', entries: { preferences: { volume: 5 }, 'keys.abc': { 1: 'KeyA' } } };
  const text = writeProfileFile(profile.name, profile.entries);
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`])
    expect(await readProfileFile(new Blob([saved]))).toEqual(profile);
});

test.each([
  ['notAProfile', ''],
  ['notAProfile', '[1]'],
  ['notAProfile', writeProfileFile('A', { about: {} })],
  ['notAProfile', writeProfileFile('A', { preferences: 3 })],
  ['notAProfile', writeProfileFile(' ', {})],
  ['newer', '{"format":"backplane-profile","version":2}'],
  ['tooLarge', ' '.repeat(2 ** 20 + 1)],
])('file %# is refused as %s', async (problem, text) => {
  expect(await readProfileFile(new Blob([text]))).toBe(problem);
});
