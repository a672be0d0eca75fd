import { z } from 'zod';
import { line, paragraphs } from '@/platform/parse-input';
import { LONGEST_BODY, LONGEST_TITLE, STATUSES, TYPES } from './vocabulary';

const title = line(LONGEST_TITLE);
const body = paragraphs(LONGEST_BODY).describe('Markdown');
const type = z.enum(TYPES);
const status = z.enum(STATUSES);
const PRIORITY_RULE = 'must be a whole number from 0 to 5, or null';
const priority = z
  .int(PRIORITY_RULE)
  .min(0, PRIORITY_RULE)
  .max(5, PRIORITY_RULE)
  .nullable()
  .describe('0 is least important and 5 most; null until triage. Only staff set it.');
const isPrivate = z.boolean().describe('Seen by its reporter and staff only');
const draftKey = z
  .string()
  .max(100)
  .optional()
  .describe('Sending the same content with the same key again adds nothing');

export const newTicket = z.strictObject({
  title,
  body: body.default(''),
  type,
  priority: priority.default(null),
  private: isPrivate.default(false),
  draftKey,
});

export const ticketEdit = z
  .strictObject({
    title,
    body,
    type,
    status: status.describe('Only staff set it'),
    priority,
    private: isPrivate,
    revision: z
      .int()
      .describe('The revision that was edited; if someone has edited the ticket since, the answer is 409'),
  })
  .partial();

export const newComment = z.strictObject({ body: body.min(1), draftKey });

const author = z.string().nullable().describe("The account's name");

export const ticket = z.object({
  number: z.int(),
  title,
  body,
  type,
  status,
  priority,
  private: isPrivate,
  author,
  revision: z.int(),
  createdAt: z.date(),
  updatedAt: z.date(),
});
export type Ticket = z.output<typeof ticket>;

export const comment = z.object({ id: z.int(), body, author, createdAt: z.date() });
export type Comment = z.output<typeof comment>;
