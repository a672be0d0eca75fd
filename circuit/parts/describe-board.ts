import type { Board } from './board';
import { isModPart, UNKNOWN_PART } from './part-table';

export interface BoardInfo {
  formatVersion: number;
  gameVersion: string;
  kind: 'world' | 'subassembly';
  components: number;
  wires: number;
  /** How many of each type are placed, most first. Types that the file only lists are left out. */
  types: Record<string, number>;
  /** Placed types that the unmodded game does not have. */
  unknownTypes: string[];
  /** Those of them that have no script, and so do nothing. */
  placeholderTypes: string[];
}

export function describeBoard({ save, parts }: Board): BoardInfo {
  const counts = new Map<string, number>();
  for (const type of save.components.type) {
    const { id } = save.types[type]!;
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  const partsById = new Map(save.types.map(({ id }, type) => [id, parts[type]!]));
  const unknownTypes = [...counts.keys()].filter((id) => isModPart(partsById.get(id)!)).sort();
  return {
    formatVersion: save.formatVersion,
    gameVersion: save.gameVersion.filter((part) => part >= 0).join('.'),
    kind: save.states.kind,
    components: save.components.count,
    wires: save.wires.count,
    types: Object.fromEntries([...counts].sort((a, b) => b[1] - a[1])),
    unknownTypes,
    placeholderTypes: unknownTypes.filter((id) => partsById.get(id) === UNKNOWN_PART),
  };
}
