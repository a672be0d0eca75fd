import { z } from 'zod';
import { MOST_ATTACHMENTS_A_POST } from './limits';

export const attachmentIds = z
  .array(z.string().max(64))
  .max(MOST_ATTACHMENTS_A_POST, `takes up to ${MOST_ATTACHMENTS_A_POST} files`)
  .default([])
  .describe('Ids from POST /api/v1/attachments');

/** The ids in a form's field, which has commas between them. */
export const idsOf = (field: unknown) => (typeof field === 'string' ? field.split(',').filter(Boolean) : []);

const fromLog = (what: string) => z.string().nullable().describe(`${what}, if a log names it`);

export const attachment = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['picture', 'clip', 'log', 'board', 'save']).describe('A `save` is one that does not open as a board'),
  mediaType: z.string(),
  bytes: z.int(),
  private: z.boolean().describe('Seen by its uploader and staff only'),
  ticketNumber: z.int().nullable().describe('Null until it is attached'),
  commentId: z.int().nullable(),
  width: z.int().nullable(),
  height: z.int().nullable(),
  version: fromLog("The game's version"),
  system: fromLog('The operating system'),
  graphics: fromLog('The graphics card'),
  mayChange: z.boolean().describe('Whether the caller may delete it or make it private'),
});
export type Attachment = z.output<typeof attachment>;

export const attachmentEdit = z.strictObject({ private: attachment.shape.private });
