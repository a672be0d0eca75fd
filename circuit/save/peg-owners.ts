import type { Save } from './save';

/** The component of every peg. */
export function pegOwners({ components: { count, firstPeg }, pegStateId }: Save): Uint32Array {
  const owners = new Uint32Array(pegStateId.length);
  for (let component = 0; component < count; component++) {
    for (let peg = firstPeg[component]!; peg < firstPeg[component + 1]!; peg++) owners[peg] = component;
  }
  return owners;
}
