import { z } from 'zod';
import { line } from '@/platform/parse-input';

export const LONGEST_NAME = 80;
export const MOST_SETS_A_BOARD = 50;
export const MOST_MEGABYTES = { set: 8, board: 16, account: 128 };
export const MOST_SECONDS_A_BOARD = 30;

export const namedSet = z.object({
  name: line(LONGEST_NAME).refine((name) => !/^\.*$/.test(name), 'must be more than dots'),
});

export const dataSetSummary = z.object({
  name: z.string(),
  result: z
    .object({
      passed: z.int(),
      failed: z.int(),
      problem: z.string().nullable().describe('Why it could not be run, or earns no mark'),
    })
    .nullable()
    .describe("Of the server's run on the newest version. Null until that has ended"),
});
export type DataSetSummary = z.output<typeof dataSetSummary>;

export const dataSetList = z.object({
  items: z.array(dataSetSummary),
  mayWrite: z.boolean().describe('Whether the caller may store sets on this board'),
});
export type DataSetList = z.output<typeof dataSetList>;
