import { z } from 'zod';
import { STATUSES } from '@/tracker/vocabulary';

export const crashGroup = z.object({
  fingerprint: z.string(),
  exception: z.string().describe("The innermost exception's type, or a compiler's error code"),
  message: z.string(),
  frames: z.array(z.string()).describe('The methods that identify it, or the mod that did not compile'),
  reports: z.int().describe('The tickets and comments that show it'),
  repeats: z.int().describe('How often it stands in them and their logs'),
  versions: z.array(z.string()).describe('Newest first'),
  lastSeenAt: z.date(),
  returned: z
    .object({ fixedIn: z.string(), seenIn: z.string(), fixedBy: z.int() })
    .nullable()
    .describe('Set when it was seen in a version at or after its latest fix'),
  tickets: z.array(z.object({ number: z.int(), title: z.string(), status: z.enum(STATUSES) })),
});
export type CrashGroup = z.output<typeof crashGroup>;

export const crashDraft = z.strictObject({
  body: z.string().default(''),
  attachments: z.array(z.string()).max(100).default([]),
});
