import { z } from 'zod';
import { isTimeZone } from '@/platform/days';
import { ticket } from '@/tracker/schemas';
import { DATE_ORDERS } from './dates';

export const TRANSLATED_FIELDS = ['status', 'priority', 'type'] as const;
export type TranslatedField = (typeof TRANSLATED_FIELDS)[number];

const flag = z.union([z.boolean(), z.stringbool()]).default(false);

export const importOptions = z.object({
  timezone: z.string().refine(isTimeZone, 'is not a time zone').default('UTC').describe('For times without an offset'),
  dateOrder: z.enum(DATE_ORDERS).optional().describe('For a file whose dates could all be either'),
  map: z.array(z.string()).default([]).describe("What a file's word means here, such as status:Parked=confirmed"),
  private: flag.describe('Makes every ticket private'),
  scrub: flag.describe('Removes personal data from the text, as filing does'),
  preview: flag.describe('Stores nothing'),
});
export type ImportOptions = z.output<typeof importOptions>;

const translation = z.object({
  field: z.enum(TRANSLATED_FIELDS),
  theirs: z.string(),
  ours: z.string().nullable().describe('Null if the word is not known; it is then kept as a label'),
  tickets: z.int(),
});
export type Translation = z.output<typeof translation>;

export const importResult = z.object({
  imported: z.int(),
  skipped: z.int().describe('Here already'),
  source: z.enum(['csv', 'github', 'backplane']),
  translations: z.array(translation),
  warnings: z.array(z.string()),
  sample: z
    .array(
      ticket.pick({
        title: true,
        type: true,
        status: true,
        priority: true,
        private: true,
        externalId: true,
        createdAt: true,
      }),
    )
    .describe('The first few that are new'),
});
export type ImportResult = z.output<typeof importResult>;
