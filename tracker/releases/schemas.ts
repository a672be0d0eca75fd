import { z } from 'zod';
import { paging } from '@/platform/lists';
import { line, paragraphs } from '@/platform/parse-input';
import { ticket } from '@/tracker/schemas';
import { LONGEST_BODY, LONGEST_VERSION } from '@/tracker/vocabulary';

const notes = paragraphs(LONGEST_BODY).describe('Markdown. Only staff see it until the version is released');

export const newRelease = z.strictObject({
  version: line(LONGEST_VERSION).regex(/[\p{L}\p{N}]/u, 'needs a letter or a digit'),
  notes: notes.default(''),
});

export const releaseEdit = z.strictObject({
  notes: notes.optional(),
  revision: z.int().optional().describe('The revision that was edited; if there is a later one, the answer is 409'),
});

export const releaseOptions = z.strictObject({
  stamp: z.boolean().default(false).describe('Also gives this version to every fixed ticket that has none'),
});

const counts = z.object({ feature: z.int(), bug: z.int(), feedback: z.int() });

export const releaseSummary = z.object({
  version: z.string(),
  state: z.enum(['released', 'planned', 'named']).describe('`named`: tickets name it, and it has no record'),
  releasedAt: z.date().nullable(),
  notes,
  revision: z.int(),
  fixed: counts.describe('Public tickets that are fixed in it, by type'),
  open: z.int().describe('Public tickets that are meant for it and still open'),
});
export type ReleaseSummary = z.output<typeof releaseSummary>;

const entry = ticket.pick({ number: true, title: true, type: true, status: true });
export type Entry = z.output<typeof entry>;

export const release = releaseSummary.extend({
  changelog: z.array(entry).describe('The public tickets fixed in it, whoever asks'),
  remaining: z.array(entry).describe('The public tickets that are still open'),
  markdown: z.string().describe('The notes and the changelog'),
  withheld: z.array(entry).optional().describe('For staff: its private and hidden tickets'),
});
export type Release = z.output<typeof release>;

export const STAGES = ['wished', 'planned', 'in_progress', 'shipped'] as const;

export const roadmapQuery = paging(12).extend({ stage: z.enum(STAGES).optional().describe('Only this stage') });

const feature = ticket
  .pick({ number: true, title: true, votes: true, fixedVersion: true, locked: true })
  .extend({ voted: z.boolean().describe('By the caller') });
export type Feature = z.output<typeof feature>;

export const roadmap = z.object({
  stages: z.array(z.object({ stage: z.enum(STAGES), total: z.int(), items: z.array(feature) })),
});
export type Roadmap = z.output<typeof roadmap>;
