import { z } from 'zod';
import { line, paragraphs } from '@/platform/parse-input';
import { attachmentIds as attachments } from './attachments/schemas';
import {
  CHANGED_FIELDS,
  LONGEST_BODY,
  LONGEST_LABEL,
  LONGEST_TITLE,
  LONGEST_VERSION,
  MOST_IN_BULK,
  STATUSES,
  TYPES,
} from './vocabulary';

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
const isPrivate = z.boolean().describe('Seen by its reporter, its assignee and staff only');
const draftKey = z
  .string()
  .max(100)
  .optional()
  .describe('Sending the same content with the same key again adds nothing');

const MOST_NAMES = 100;
export const version = line(LONGEST_VERSION);
const versions = z.array(version).max(MOST_NAMES);
const labels = z.array(line(LONGEST_LABEL)).max(MOST_NAMES);
export const number = z.int().min(1).max(999_999_999);

export const newTicket = z.strictObject({
  title,
  body: body.default(''),
  type,
  priority: priority.default(null),
  private: isPrivate.default(false),
  affectedVersions: versions.default([]),
  attachments,
  draftKey,
});

const bulkFields = z
  .strictObject({
    type,
    private: isPrivate,
    affectedVersions: versions.describe('Replaces them all'),
    addVersions: versions,
    removeVersions: versions,
    status: status.describe('Only staff set it, and all that follow'),
    priority,
    assigneeId: z.string().max(100).nullable().describe('An `id` from /api/v1/tickets/people'),
    labels: labels.describe('Replaces them all'),
    addLabels: labels,
    removeLabels: labels,
    fixedVersion: version.nullable(),
    duplicateOf: number.nullable().describe('Merges the ticket into that one; null, or another status, undoes it'),
    hidden: z.boolean().describe('Seen by staff only'),
    locked: z.boolean().describe('Only staff comment, edit and vote'),
  })
  .partial();

const revision = z
  .int()
  .optional()
  .describe('The revision that was edited; if someone has edited the same field since, the answer is 409');

export const ticketEdit = bulkFields.extend({ title: title.optional(), body: body.optional(), attachments, revision });
export type TicketEdit = z.output<typeof ticketEdit>;
export type TicketEditInput = z.input<typeof ticketEdit>;

export const bulkEdit = z.strictObject({ numbers: z.array(number).min(1).max(MOST_IN_BULK), edit: bulkFields });

const isPrivateComment = z.boolean().describe('Seen by its author and staff only');

export const newComment = z.strictObject({
  body: body.default('').describe('Markdown; may be empty if there are attachments'),
  private: isPrivateComment.default(false),
  attachments,
  draftKey,
});

export const commentEdit = z
  .strictObject({
    body: body.min(1).describe('Only its author sets it'),
    private: isPrivateComment,
    hidden: z.boolean().describe('Seen by staff only. Only staff set it.'),
    revision,
  })
  .partial();

export const sameHere = z.strictObject({
  version: version.optional().describe('The version in which it happens'),
  attachments,
});

const author = z.string().nullable().describe("The account's name");

export const ticket = z.object({
  number: z.int(),
  title,
  body,
  type,
  status,
  priority,
  private: isPrivate,
  hidden: z.boolean(),
  locked: z.boolean(),
  author,
  assignee: author,
  assigneeId: z.string().nullable(),
  labels: z.array(z.string()),
  affectedVersions: z.array(z.string()),
  fixedVersion: z.string().nullable(),
  duplicateOf: z.int().nullable().describe('The ticket that it was merged into, if the caller may see that'),
  votes: z.int(),
  revision: z.int(),
  createdAt: z.date(),
  updatedAt: z.date(),
  closedAt: z.date().nullable(),
  externalId: z.string().optional().describe('Its id in the tracker that it was imported from'),
});
export type Ticket = z.output<typeof ticket>;

export const comment = z.object({
  id: z.int(),
  body,
  author,
  private: isPrivateComment,
  hidden: z.boolean(),
  revision: z.int().describe('How often its text was edited'),
  createdAt: z.date(),
});
export type Comment = z.output<typeof comment>;

export const change = z.object({
  id: z.int(),
  field: z.enum(CHANGED_FIELDS),
  commentId: z.int().nullable().describe('The comment whose text was edited'),
  before: z.string().nullable().describe('A text is given only to its author and staff; a list is JSON'),
  after: z.string().nullable(),
  author,
  createdAt: z.date(),
});
export type Change = z.output<typeof change>;

export const reference = z.object({
  number: z.int(),
  title,
  status,
  kind: z.enum(['mention', 'duplicate']).describe('That ticket names this one, or was merged into it'),
  createdAt: z.date(),
});
export type Reference = z.output<typeof reference>;

export const interest = z.object({ votes: z.int(), voted: z.boolean(), following: z.boolean() });
export type Interest = z.output<typeof interest>;

export const person = z.object({
  id: z.string(),
  name: z.string(),
  mention: z.string().describe('What to write in a text'),
});
export type Person = z.output<typeof person>;
