// A ticket with all that belongs to it, as our JSON export has it. Every import is brought into this form.
import { z } from 'zod';
import { email, name } from '@/accounts/schemas';
import { line, paragraphs } from '@/platform/parse-input';
import { attachment } from '@/tracker/attachments/schemas';
import { number, ticket, version } from '@/tracker/schemas';
import { CHANGED_FIELDS, LONGEST_BODY, LONGEST_LABEL, LONGEST_TITLE } from '@/tracker/vocabulary';

const ARCHIVE_FORMAT = 1;

/** What stands for removed personal data can be longer than it, so a stored text may be past the limit of a sent one. */
const SCRUBBED_GROWTH = 4;

const time = z.union([z.date(), z.iso.datetime({ offset: true }).transform((text) => new Date(text))]);
const optional = <Value extends z.ZodType>(value: Value) => value.nullable().default(null);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const flag = z.boolean().default(false);
const count = z.int().min(0).default(0);
const personId = z.string().describe('An id from `people`');

const crash = z.object({
  fingerprint: z.string(),
  version: optional(z.string()),
  repeats: count,
  createdAt: time,
  exception: z.string(),
  message: z.string(),
  frames: z.string(),
});

const file = attachment
  .pick({ kind: true, private: true, width: true, height: true, version: true, system: true, graphics: true })
  .extend({
    id: z.string().regex(/^[\w-]{1,64}$/),
    name: line(255),
    mediaType: z.string().regex(/^(image\/(?!svg)|video\/|text\/plain|application\/(?!x?html|xml))[\w.+;= -]*$/),
    uploaderId: optional(personId),
    createdAt: time,
    crashes: list(crash),
    content: z.base64(),
  });

const change = z.object({
  field: z.enum(CHANGED_FIELDS),
  before: optional(z.string()),
  after: optional(z.string()),
  revision: optional(z.int()),
  authorId: optional(personId),
  createdAt: time,
});

/** What a ticket's description and its comments have in common. */
const post = z.object({
  body: paragraphs(SCRUBBED_GROWTH * LONGEST_BODY).default(''),
  private: flag,
  hidden: flag,
  authorId: optional(personId),
  externalAuthor: optional(line(200)),
  revision: count,
  createdAt: time,
  changes: list(change),
  attachments: list(file),
  crashes: list(crash),
  references: list(z.object({ ticketNumber: number, createdAt: time })),
});
export type ArchivedPost = z.output<typeof post>;

const release = z.object({
  version,
  notes: paragraphs(LONGEST_BODY).default(''),
  releasedAt: optional(time),
  revision: count,
  createdAt: time,
});

export const archivedTicket = z.object({
  format: z.literal(ARCHIVE_FORMAT, 'is of another version of Backplane').default(ARCHIVE_FORMAT),
  number: optional(number),
  externalId: line(200).optional(),
  title: line(SCRUBBED_GROWTH * LONGEST_TITLE),
  ...ticket.pick({ type: true, status: true, priority: true }).shape,
  ...post.shape,
  locked: flag,
  assigneeId: optional(personId),
  labels: list(line(LONGEST_LABEL)),
  affectedVersions: list(version),
  carriedVersions: list(version),
  fixedVersion: optional(version),
  duplicateOf: optional(number),
  votes: count,
  voters: list(z.object({ userId: personId, carried: flag, createdAt: time })),
  followers: list(z.object({ userId: personId, carried: flag })),
  unfollowers: list(personId),
  updatedAt: time,
  closedAt: optional(time),
  comments: list(post),
  people: list(z.object({ id: z.string(), name, email })),
  importMarks: list(z.string()),
  /** An export is an array of tickets, so the first carries the portal's releases. */
  releases: z.array(release).optional(),
});
export type ArchivedTicket = z.output<typeof archivedTicket>;

const sentBody = { body: paragraphs(LONGEST_BODY).default('') };

/** A ticket of another tracker, which is held to the limits of one that is filed here. */
export const foreignTicket = archivedTicket.extend({ ...sentBody, comments: list(post.extend(sentBody)) });
