import { z } from 'zod';
import { line, paragraphs } from '@/platform/parse-input';
import { splitTags } from './tags';
import {
  LONGEST_DESCRIPTION,
  LONGEST_NOTE,
  LONGEST_REASON,
  LONGEST_TAG,
  LONGEST_TITLE,
  MOST_TAGS,
  VISIBILITIES,
} from './vocabulary';

export const title = line(LONGEST_TITLE);
export const description = paragraphs(LONGEST_DESCRIPTION).describe('Markdown');
const visibility = z
  .enum(VISIBILITIES)
  .describe('Public is in the gallery, unlisted is for whoever has the link, private is for the owner and staff');
const tags = z
  .union([z.array(z.string()), z.string()])
  .describe('A list, or one text with commas. Kept in lower case')
  .transform(splitTags)
  .refine((names) => names.length <= MOST_TAGS, `must be at most ${MOST_TAGS}`)
  .refine(
    (names) => names.every((name) => name.length <= LONGEST_TAG),
    `must be at most ${LONGEST_TAG} characters each`,
  );
const file = z
  .array(z.file('must be a file'))
  .describe('A save, a zip or a .bench netlist; or the files of one folder, each named by its path');

export const newVersion = z.object({ file, note: line(LONGEST_NOTE).optional().describe('What changed') });

/** What is left out comes from the upload's meta file. */
export const newBoard = z.object({
  file,
  title: title.optional(),
  description: description.optional(),
  tags: tags.optional(),
  visibility: visibility.default('unlisted'),
});

export const boardEdit = z.strictObject({ title, description, tags, visibility }).partial();

export const withReason = z.strictObject({ reason: paragraphs(LONGEST_REASON).trim().min(1) });

export const boardSummary = z.object({
  id: z.string(),
  title,
  tags: z.array(z.string()),
  visibility,
  takedown: z.object({ at: z.date(), reason: z.string() }).nullable().describe('Set while staff have taken it down'),
  owner: z.string().describe("The account's name"),
  version: z.int().describe("The newest version's number"),
  components: z.int(),
  wires: z.int(),
  hasSound: z.boolean(),
  passesTests: z.boolean().describe("Whether the newest version has passed all of the board's data sets on the server"),
  createdAt: z.date(),
  updatedAt: z.date().describe('When the newest version came'),
});
export type BoardSummary = z.output<typeof boardSummary>;

export const boardVersion = z.object({
  number: z.int(),
  note: z.string(),
  extension: z.string().describe('Of its file: partialworld, logicworld, or zip for a save with its side files'),
  fileBytes: z.int(),
  components: z.int(),
  wires: z.int(),
  createdAt: z.date(),
});

export const versionWithParts = boardVersion.extend({
  parts: z.record(z.string(), z.int()).describe('How many of each type of part, most first'),
});
export type VersionWithParts = z.output<typeof versionWithParts>;

export const board = boardSummary.extend({
  description,
  versions: z.array(boardVersion).describe('Newest first'),
  may: z.object({ edit: z.boolean(), publish: z.boolean(), moderate: z.boolean() }).describe('What the caller may do'),
});
export type Board = z.output<typeof board>;

export const report = z.object({ id: z.int(), reporter: z.string(), reason: z.string(), createdAt: z.date() });
export type Report = z.output<typeof report>;
