// The files that are uploaded, or given to commands.
import { writeMidi } from 'midi-file';
import { encodeWav } from '@/audio/samples/wav';
import { seededBelow } from '@/bench/random';
import { generateTickets, VOCABULARY } from '@/bench/tickets/generate';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { logChunks } from '@/demo/traffic/log-lines';
import { endMsOf, madeUpRequests, type Plan } from '@/demo/traffic/requests';
import { csvOf } from '@/platform/csv';
import { DAY_MS } from '@/platform/days';
import { times } from './sizes';

export const MOD_PART = 'Mod.Part';
export const MOD_SCRIPT = 'input a\noutput b\nassign b = !a\n';

/** No two are alike. Each has a mod's part. */
export function smallBoard(label: string): Uint8Array<ArrayBuffer> {
  const board = new BoardBuilder(8, 8);
  board.label(label, 1, 1);
  board.wire(board.add('Switch', 1, 3).output, board.add(MOD_PART, 4, 3, { inputs: 1, outputs: 1 }).input());
  return board.toBytes();
}

/** XOR gates on ten inputs, and the data set of all 1,024 rows. */
export function xorNetlist(gates: number) {
  const below = seededBelow(2);
  const inputs = times(10, (bit) => `i${bit}`);
  // Each signal is the parity of the inputs in its mask.
  const signals = inputs.map((name, bit) => ({ name, mask: 1 << bit }));
  const lines = times(gates, (gate) => {
    const first = below(signals.length - 1);
    const [a, b] = [signals[first]!, signals[first + 1 + below(signals.length - first - 1)]!];
    signals.push({ name: `g${gate}`, mask: a.mask ^ b.mask });
    return `g${gate} = XOR(${a.name}, ${b.name})`;
  });
  const outputs = signals.slice(-8);
  const columns = [...signals.slice(0, inputs.length), ...outputs];
  const parity = (bits: number) => bits.toString(2).replaceAll('0', '').length % 2;
  const rows = times(2 ** inputs.length, (row) => columns.map(({ mask }) => parity(row & mask)));
  return {
    netlist: [...inputs.map((name) => `INPUT(${name})`), ...outputs.map(({ name }) => `OUTPUT(${name})`), ...lines],
    dataSet: [columns.map(({ name }) => name), ...rows].join('\n'),
  };
}

/** A log of the game, with the crash of that group. */
export function gameLog(crashGroup: number, version: string, mark: string): string {
  const frames = times(6, (depth) => `  at LogicWorld.Part${crashGroup}.Step${depth} ()`);
  const chatter = times(100, (line) => `Loaded ${VOCABULARY[line]} for ${mark}`);
  return [`Logic World ${version}`, ...chatter, 'NullReferenceException: No object', ...frames].join('\n');
}

/** Tickets of another tracker, which no other `mark` has. */
export function ticketsCsv(count: number, mark: string): string {
  const rows = [...generateTickets(count)].map(({ number, title, body }) => [
    `${mark}-${number}`,
    `${title} (${mark})`,
    body,
  ]);
  return csvOf([['Id', 'Title', 'Description'], ...rows]);
}

/** A plan for so many days, of which today is the last. */
export const planEndingToday = (requests: number, days: number, seed = 1): Plan => ({
  ...{ requests, days, seed, jitter: 0.2 },
  startMs: (Math.floor(Date.now() / DAY_MS) - days + 1) * DAY_MS,
});

export function logUntilNow(plan: Plan): Generator<Buffer> {
  function* past(nowMs: number) {
    for (const request of madeUpRequests(plan)) if (endMsOf(request) <= nowMs) yield request;
  }
  return logChunks(past(Date.now()), 'json');
}

export const sample = (frames: number, pitch: number) =>
  encodeWav({
    channels: [Float32Array.from({ length: frames }, (_, frame) => Math.sin(frame / pitch) / 2)],
    sampleRate: 48_000,
  });

/** Each region has a key and a velocity layer, and each key a sample. */
export function instrumentFiles(regions: number): Record<string, Uint8Array> {
  const [keys, layers] = [25, regions / 25];
  const velocity = (layer: number) => Math.floor((layer * 128) / layers);
  const lines = times(regions, (region) => {
    const layer = Math.floor(region / keys);
    const range = `lovel=${velocity(layer)} hivel=${velocity(layer + 1) - 1}`;
    return `<region> sample=${region % keys}.wav key=${48 + (region % keys)} ${range}`;
  });
  const samples = times(keys, (key) => [`${key}.wav`, sample(24_000, key + 2)]);
  return { 'piano.sfz': Buffer.from(lines.join('\n')), ...Object.fromEntries(samples) };
}

/** Ten notes a second. */
export function song(notes: number): Uint8Array {
  const events = times(notes, (note) => {
    const played = { channel: 0, noteNumber: 48 + ((note * 7) % 25), velocity: 100 };
    return [
      { ...played, type: 'noteOn' as const, deltaTime: 20 },
      { ...played, type: 'noteOff' as const, deltaTime: 80 },
    ];
  });
  const track = [...events.flat(), { type: 'endOfTrack' as const, meta: true as const, deltaTime: 0 }];
  return Uint8Array.from(writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: 500 }, tracks: [track] }));
}
