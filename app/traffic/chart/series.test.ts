import { expect, test } from 'vitest';
import { previousValues } from './series';

test('the previous period is not drawn as zero where the log had not begun', () => {
  const timeline = [0, 0, 5, 0].map((requests) => ({ requests }));
  expect(previousValues({ timeline, isPartial: true }, 'requests')).toEqual([null, null, 5, 0]);
  expect(previousValues({ timeline, isPartial: false }, 'requests')).toEqual([0, 0, 5, 0]);
});
