import type { Board } from './board';
import { partForType, UNKNOWN_PART } from './part-table';

export interface BoardInfo {
  formatVersion: number;
  gameVersion: string;
  kind: 'world' | 'subassembly';
  components: number;
  wires: number;
  /** How many of each type are placed, most first. Types that the file only lists are left out. */
  types: Record<string, number>;
  /** Placed types whose behaviour and shape we do not know. */
  unknownTypes: string[];
}

export function describeBoard({ save }: Board): BoardInfo {
  const counts = new Map<string, number>();
  for (const type of save.components.type) {
    const { id } = save.types[type]!;
    counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return {
    formatVersion: save.formatVersion,
    gameVersion: save.gameVersion.filter((part) => part >= 0).join('.'),
    kind: save.states.kind,
    components: save.components.count,
    wires: save.wires.count,
    types: Object.fromEntries([...counts].sort((a, b) => b[1] - a[1])),
    unknownTypes: [...counts.keys()].filter((id) => partForType(id) === UNKNOWN_PART).sort(),
  };
}
