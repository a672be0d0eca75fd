export type ExampleId = 'counter' | 'music-box' | 'adder';

export interface Example {
  id: ExampleId;
  ticksPerSecond: number;
  /** The bytes of a format 7 `.partialworld` file. */
  build(): Uint8Array<ArrayBuffer>;
}

export const EXAMPLES: readonly Example[] = [];
