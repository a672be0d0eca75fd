// Runs in a process of its own, and prints the bytes that rendering allocates for each note once the code is compiled.
import { getHeapSpaceStatistics } from 'node:v8';
import { bend, cc, loadEngine, memoryFolder, off, on, RATE } from '@/audio/play.fixture';
import { Engine } from './engine';
import { packEvents } from './events';

const SFZ = `<global> ampeg_attack=0.003 ampeg_decay=0.02 ampeg_sustain=60 ampeg_release=0.02 amp_random=2 pan=10
  <region> sample=dc.wav hikey=63
  <region> sample=ramp.wav lokey=64 loop_mode=loop_continuous cutoff=900 fileg_depth=600 fileg_decay=0.1 eq1_gain=3
    lfo1_freq=5 lfo1_pitch=20 eg1_time1=0.1 eg1_level1=1 eg1_pan=40 volume_oncc1=3 pitchlfo_depth=9 pitchlfo_freq=4
    group=1 note_polyphony=2
  <region> sample=ramp.wav trigger=release rt_decay=3`;
const NOTES = 4000;
const SECONDS = 2;

const youngBytes = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;

async function measure() {
  const { engine } = await loadEngine(
    memoryFolder({ 'a.sfz': SFZ }),
    'a.sfz',
    [on(0, 60), on(0, 70)],
    new Engine(RATE, { limit: true }),
  );
  const [left, right] = [new Float32Array(128), new Float32Array(128)];
  const render = (from, to) => {
    for (let frame = from; frame < to; frame += 128) engine.render(frame, left, right);
  };
  let bytes;
  // Node 24 compiles what is seldom called, such as choking a voice, only after more than six rounds.
  for (let round = 0; round < 12; round++) {
    const events = Array.from({ length: NOTES }, (_, note) => {
      const time = SECONDS * (round + note / NOTES);
      const key = 50 + (note % 29);
      const move = note % 100 ? [] : [cc(time, 1, note % 127), bend(time, note / NOTES)];
      return [on(time, key, 1 + (note % 127)), off(time + 0.01, key), ...move];
    });
    engine.schedule(packEvents(events.flat()));
    globalThis.gc();
    const first = youngBytes();
    const before = youngBytes();
    render(round * SECONDS * RATE, (round + 1) * SECONDS * RATE);
    bytes = youngBytes() - before - (before - first);
  }
  return bytes / NOTES;
}

measure().then((bytes) => process.stdout.write(String(bytes)));
