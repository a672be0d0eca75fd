import { expect, test } from 'vitest';
import { Conductor, LEAD_SECONDS } from '@/audio/conductor';
import { EVENT, FRAME, KIND, STRIDE } from '@/audio/engine/events';
import { Random } from '@/audio/random';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { Playback } from '@/circuit/player/playback';

const [RATE, SPEED, TICKS_PER_NOTE] = [48_000, 30, 6];
const BUFFER_FRAMES = 512;

/** Plays a metronome for ten minutes. Timers fire late, messages take a while, and sound is rendered in buffers. */
function playWithDrift(partsPerMillion) {
  const builder = new BoardBuilder(9, 9);
  const [inverter, delayer] = [builder.add('Inverter', 1, 1), builder.add('Delayer', 3, 1, { delayTicks: 2 })];
  const singer = builder.add('Singer', 5, 1);
  builder.wire(inverter.output, delayer.input(), singer.input());
  builder.wire(delayer.output, inverter.input());
  const board = loadBoard(builder.toBytes());

  const random = new Random();
  let nowMs = 0;
  const audioFrameAt = (ms) => (ms / 1000) * RATE * (1 + partsPerMillion / 1e6);
  const onsets = [];
  const schedule = (events) => {
    for (let at = 0; at < events.length; at += STRIDE) {
      if (events[at + KIND] !== EVENT.noteOn) continue;
      onsets.push({ frame: events[at + FRAME], lagSeconds: (events[at + FRAME] - audioFrameAt(nowMs)) / RATE });
    }
  };
  const roles = new Map([[singer.component, { part: 0, key: 60, velocity: 100, position: [0, 0, 0] }]]);
  const conductor = new Conductor({ schedule, cancel() {} }, roles, RATE);
  const answers = [];
  const playback = new Playback(board, findPanel(board, layOut(board)), SPEED, {
    nowMs: () => nowMs,
    report(cue) {
      const rendered = BUFFER_FRAMES * Math.ceil(audioFrameAt(nowMs + 15 * random.next()) / BUFFER_FRAMES);
      answers.push(conductor.hear(cue, rendered));
    },
  });
  playback.obey({ type: 'listen', on: true });
  playback.obey({ type: 'play' });
  while (nowMs < 600_000) {
    const waitMs = playback.advance();
    for (const answer of answers.splice(0)) if (answer) playback.obey(answer);
    nowMs += Math.ceil(waitMs) + 0.1 + 10 * random.next();
  }
  return onsets;
}

// Left alone, 1,000 parts in a million would part sound from picture by 0.6 s.
test.each([0, 100, -1000, 1000])(
  'an audio clock that is off by %i ppm keeps both the rhythm and the picture',
  (ppm) => {
    const onsets = playWithDrift(ppm);
    expect(onsets.length).toBeGreaterThan(2990);
    const gaps = new Set(onsets.slice(1).map(({ frame }, index) => frame - onsets[index].frame));
    expect([...gaps]).toEqual([(RATE * TICKS_PER_NOTE) / SPEED]);
    expect(Math.max(...onsets.map(({ lagSeconds }) => Math.abs(lagSeconds - LEAD_SECONDS)))).toBeLessThan(1 / SPEED);
  },
);
