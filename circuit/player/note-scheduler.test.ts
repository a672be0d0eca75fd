import { expect, test } from 'vitest';
import { NoteScheduler } from './note-scheduler';

const note = (tick, on = true) => ({ tick, on, component: 7, instrument: 'i', note: 64, velocity: 90 });

function listen() {
  const heard = [];
  const clock = { seconds: 0 };
  const scheduler = new NoteScheduler(
    {
      noteOn: (_, sound, __, seconds) => heard.push([sound.note, Number(seconds.toFixed(6))]),
      noteOff: (_, seconds) => heard.push(['off', Number(seconds.toFixed(6))]),
      cancel: () => heard.push('cancel'),
    },
    () => clock.seconds,
  );
  const arrive = (seconds, ...notes) => {
    clock.seconds = seconds;
    scheduler.hear({ type: 'notes', speed: 10, notes });
  };
  return { heard, scheduler, arrive };
}

test("a note's time comes from its tick, not from when its message arrives", () => {
  const { heard, arrive } = listen();
  arrive(5, note(20));
  arrive(5.17, note(21, false));
  arrive(5.29, note(23));
  expect(heard).toEqual([
    [64, 5.1],
    ['off', 5.2],
    [64, 5.4],
  ]);
});

test('notes that come too late are moved together, keeping their rhythm', () => {
  const { heard, arrive } = listen();
  arrive(0, note(0));
  arrive(2, note(5), note(7));
  arrive(2, note(8));
  expect(heard.slice(1)).toEqual([
    [64, 2.1],
    [64, 2.3],
    [64, 2.4],
  ]);
});

test('notes do not pile up while the audio clock stands still', () => {
  const { heard, arrive } = listen();
  arrive(0, note(0));
  arrive(0, note(50));
  expect(heard).toEqual([[64, 0.1], 'cancel', [64, 0.1]]);
});

test('a note begun by a single step ends by itself', () => {
  const { heard, scheduler } = listen();
  scheduler.hear({ type: 'audition', notes: [note(3)] });
  expect(heard).toEqual([
    [64, 0.01],
    ['off', 0.26],
  ]);
});
