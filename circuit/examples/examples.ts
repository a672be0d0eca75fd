import { buildAdder, everySum } from './adder';
import { buildCounter } from './counter';
import { buildMusicBox } from './music-box';

export type ExampleId = 'counter' | 'music-box' | 'adder';

export interface Example {
  id: ExampleId;
  ticksPerSecond: number;
  /** The bytes of a format 7 `.partialworld` file. */
  build(): Uint8Array<ArrayBuffer>;
  /** Each gives CSV. A board that never settles has none. A test holds each example to its own. */
  dataSets: Record<string, () => string>;
}

export const EXAMPLES: readonly Example[] = [
  { id: 'counter', ticksPerSecond: 40, build: buildCounter, dataSets: {} },
  { id: 'music-box', ticksPerSecond: 30, build: buildMusicBox, dataSets: {} },
  { id: 'adder', ticksPerSecond: 20, build: buildAdder, dataSets: { 'A + B': everySum } },
];
