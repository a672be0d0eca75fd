import type { ShapeOf } from '@/circuit/parts/part-shapes';
import type { Part } from '@/circuit/parts/part-table';
import type { PegCounts } from '@/circuit/script/tree';

/** The behaviour of a mod's part. A save gives each component's pegs, which may differ within one type. */
export interface PartScript {
  sourceFor(pegs: PegCounts): string;
  /** What the mod keeps in a component's custom data, as the bytes of the script's registers, by name. */
  savedRegisters?(data: Uint8Array, pegs: PegCounts): Record<string, Uint8Array>;
}

export const modPart = (name: string, pegs: PegCounts, shape: ShapeOf, script: PartScript): Part => ({
  name,
  behaviour: 'script',
  ...pegs,
  shape,
  script,
});
