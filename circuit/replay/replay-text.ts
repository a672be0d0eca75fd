// A replay as text, for a link or a file beside a save. Dots part the version of the format, zlib-compressed JSON in
// base64url, and the CRC-32 of that JSON in base 36.
import { Unzlib, zlibSync } from 'fflate';
import type { Binding } from '@/circuit/mods/bind-scripts';
import { type Probe, packProbes, parseProbes } from '@/circuit/probes/probe';
import { crc32 } from '@/circuit/zip/crc32';
import type { BoardPrints } from './fingerprints';
import { type CheckedMoment, type Input, LARGEST_SEED, LAST_TICK, MOST_INPUTS } from './moment';

const VERSION = 1;
/** Firefox takes no longer address. */
export const MOST_REPLAY_CHARACTERS = 1_000_000;
const MOST_UNPACKED_BYTES = 32e6;
/** Deflate grows 1,032 times at most, so the limit is passed by little. */
const SLICE_BYTES = 4096;
const FURTHEST_TILES = 1e9;

export interface Replay {
  prints: BoardPrints;
  moment: CheckedMoment;
  probes: Probe[];
  /** Where it is, and the point that it looks at: x, y and z of each. Without it the board is fitted. */
  camera?: number[];
  /** Only beside a save, which then runs these scripts whatever the portal has. */
  bindings?: Binding[];
}

export type ReplayProblem = 'damaged' | 'tooLong' | 'newer';

export function writeReplay({ prints, moment, probes, camera, bindings }: Replay): string | undefined {
  const { seed, tick, statePrint, inputs } = moment;
  const json = JSON.stringify({
    checks: [prints.save, prints.scripts, statePrint],
    seed,
    tick,
    // Like stands beside like, and ticks are differences, which makes both compress well.
    waits: inputs.map((input, index) => input.tick - (inputs[index - 1]?.tick ?? 0)),
    moves: inputs.map(({ address, on }) => 2 * address + +on),
    probes: packProbes(probes),
    camera,
    bindings,
  });
  const bytes = new TextEncoder().encode(json);
  const binary = Array.from(zlibSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  const data = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = `${VERSION}.${data}.${crc32(bytes).toString(36)}`;
  return text.length <= MOST_REPLAY_CHARACTERS && bytes.length <= MOST_UNPACKED_BYTES ? text : undefined;
}

export function readReplay(text: string): Replay | ReplayProblem {
  if (text.length > MOST_REPLAY_CHARACTERS) return 'tooLong';
  // A chat may have taken the punctuation after a link into it.
  const [, version, data = '', checksum] = /^(\d+)\.([\w-]*)\.?([a-z\d]*)/.exec(text.trim()) ?? [];
  if (Number(version) > VERSION) return 'newer';
  try {
    const bytes = unpack(data);
    if (!bytes) return 'tooLong';
    if (crc32(bytes).toString(36) !== checksum) return 'damaged';
    return replayOf(JSON.parse(new TextDecoder().decode(bytes))) ?? 'damaged';
  } catch {
    return 'damaged';
  }
}

function unpack(data: string): Uint8Array | undefined {
  const packed = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Unzlib((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    if (length > MOST_UNPACKED_BYTES) return undefined;
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) {
    length -= chunk.length;
    bytes.set(chunk, length);
  }
  return bytes;
}

const isCount = (value: unknown, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
const areCounts = (value: unknown, most: number): value is number[] =>
  Array.isArray(value) && value.length <= MOST_INPUTS && value.every((each) => isCount(each, most));
const isCamera = (value: unknown): value is number[] =>
  Array.isArray(value) &&
  value.length === 6 &&
  value.every((each) => Number.isFinite(each) && Math.abs(each) < FURTHEST_TILES);
const areBindings = (value: unknown): value is Binding[] =>
  Array.isArray(value) && value.every((each) => typeof each?.typeId === 'string' && typeof each.source === 'string');

function replayOf(json: Record<string, unknown>): Replay | undefined {
  const { checks, seed, tick, waits, moves, camera, bindings } = json;
  const probes = parseProbes(json.probes);
  if (!probes || !areCounts(checks, 2 ** 32) || !isCount(seed, LARGEST_SEED) || !isCount(tick, LAST_TICK))
    return undefined;
  if (!areCounts(waits, LAST_TICK) || !areCounts(moves, 2 ** 33) || waits.length !== moves.length) return undefined;
  if ((camera !== undefined && !isCamera(camera)) || (bindings !== undefined && !areBindings(bindings)))
    return undefined;
  const [save = 0, scripts = 0, statePrint = 0] = checks;
  let inputTick = 0;
  const inputs = moves.map((move, index): Input => {
    inputTick += waits[index]!;
    return { tick: inputTick, address: Math.floor(move / 2), on: move % 2 === 1 };
  });
  return { prints: { save, scripts }, moment: { seed, tick, statePrint, inputs }, probes, camera, bindings };
}
