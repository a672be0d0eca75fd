import { buildAdder } from './adder';
import { buildCounter } from './counter';
import { buildMusicBox } from './music-box';

export type ExampleId = 'counter' | 'music-box' | 'adder';

export interface Example {
  id: ExampleId;
  ticksPerSecond: number;
  /** The bytes of a format 7 `.partialworld` file. */
  build(): Uint8Array<ArrayBuffer>;
}

export const EXAMPLES: readonly Example[] = [
  { id: 'counter', ticksPerSecond: 40, build: buildCounter },
  { id: 'music-box', ticksPerSecond: 30, build: buildMusicBox },
  { id: 'adder', ticksPerSecond: 20, build: buildAdder },
];
