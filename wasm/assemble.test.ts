import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble } from './assemble';
import { i32 } from './instructions';

test('any constant and offset come out of an assembled procedure as they went in', () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const stores = fc.property(fc.integer(), fc.integer(), fc.nat(60_000), (constant, argument, offset) => {
    const addAndStore = (local, parameter) => {
      const sum = local(i32);
      return [sum.set(i32.add(parameter, i32.of(constant))), i32.store(i32.of(0), offset, sum)];
    };
    assemble({ addAndStore })(memory).addAndStore(argument);
    expect(new DataView(memory.buffer).getInt32(offset, true)).toBe((constant + argument) | 0);
  });
  fc.assert(stores, { seed: 1 });
});
