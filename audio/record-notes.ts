import type { Cast } from './cast';
import { eventOf, type TickedNote } from './conductor';
import { Engine } from './engine/engine';
import { EVENT, packEvents } from './engine/events';
import { loadSamples } from './load-instrument';
import { RENDER_SAMPLE_RATE, renderToEnd } from './render-song';
import type { Sample } from './samples/sample';

/** Plays a board's notes up to `lastTick`, where all are released, and on until the last has died away. */
export async function recordNotes(
  { parts, roles }: Cast,
  notes: TickedNote[],
  lastTick: number,
  ticksPerSecond: number,
): Promise<Sample> {
  const engine = new Engine(RENDER_SAMPLE_RATE, { limit: true });
  for (const [part, { folder, instrument, regions }] of parts.entries()) {
    const prefix = `${part}/`;
    engine.setPart(part, instrument, prefix);
    const [failure] = await loadSamples(folder, regions, (path, sample) => engine.addSample(prefix + path, sample));
    if (failure) throw new Error(`The instruments could not be loaded: ${failure.message}`);
  }
  const frameOf = (tick: number) => Math.round((tick * RENDER_SAMPLE_RATE) / ticksPerSecond);
  const events = notes.map((note) => eventOf(roles, note, frameOf(note.tick)));
  events.push({ frame: frameOf(lastTick), kind: EVENT.noteOff });
  engine.schedule(packEvents(events));
  return renderToEnd(engine, frameOf(lastTick));
}
