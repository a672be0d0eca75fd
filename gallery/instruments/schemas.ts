import { z } from 'zod';
import { LONGEST_TITLE, VISIBILITIES } from '@/gallery/vocabulary';
import { paging } from '@/platform/lists';
import { line, paragraphs } from '@/platform/parse-input';
import { LONGEST_CREDIT } from './limits';

const title = line(LONGEST_TITLE);
const credit = paragraphs(LONGEST_CREDIT).describe('Who made the recordings, and under which licence');
const visibility = z
  .enum(VISIBILITIES)
  .describe('Public is listed, unlisted is for whoever has the link, private is for the owner and staff');

export const newUpload = z.strictObject({
  title,
  credit: credit.default(''),
  visibility: visibility.default('private'),
});
export const zipQuery = newUpload.partial({ title: true });
export const uploadEdit = z.strictObject({ title, credit, visibility }).partial();
export const uploadQuery = paging(50).extend({ q: line(200).optional().describe('Words of the title or credit') });
export const fileQuery = z.object({ path: z.string().describe('Inside the upload') });

export const gameId = z.object({ gameId: line(200).describe("As in a save file. A mod's id will do") });
export const assignment = z.strictObject({
  ...gameId.shape,
  uploadId: z.string(),
  file: z.string().describe('The path of an .sfz file in the upload'),
  key: z.int().min(0).max(127).nullable().default(null).describe('What a Drum strikes, if not its General MIDI key'),
});

export const uploadSummary = z.object({
  id: z.string(),
  title,
  credit,
  visibility,
  owner: z.string().describe("The account's name"),
  bytes: z.int(),
  fileCount: z.int(),
  createdAt: z.date(),
});
export type UploadSummary = z.output<typeof uploadSummary>;

export const storedFile = z.object({ path: z.string(), bytes: z.int(), hash: z.string().describe('SHA-256') });
export type StoredFile = z.output<typeof storedFile>;

export const upload = uploadSummary.extend({
  files: z.array(storedFile),
  may: z.object({ change: z.boolean(), publish: z.boolean(), assign: z.boolean() }).describe('What the caller may do'),
});
export type Upload = z.output<typeof upload>;
