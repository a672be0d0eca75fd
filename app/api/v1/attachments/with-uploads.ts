import { z } from 'zod';
import type { Member } from '@/accounts/viewer';
import { readJson } from '@/app/_server/api';
import { withUpload } from '@/gallery/read-upload';
import { parseInput } from '@/platform/parse-input';
import { attachFiles } from '@/portal/attach-files';
import { discardUnclaimed } from '@/tracker/attachments/change';
import { idsOf } from '@/tracker/attachments/schemas';

export const filesForm = z.strictObject({
  file: z.array(z.file('must be a file')).describe('Repeat it for each file. A path in the name groups a folder'),
});
const postForm = filesForm.partial().loose();

/** A form's values are all text. These fields are something else in JSON. */
const FROM_TEXT = new Map<string, (text: string) => unknown>([
  ['private', (text) => z.stringbool().safeParse(text).data ?? text],
  ['priority', Number],
  ['affectedVersions', idsOf],
  ['labels', idsOf],
]);

/** Gives `post` a request's JSON, or a multipart form's fields with its files as `attachments`. */
export async function withUploads<Posted>(
  request: Request,
  member: Member,
  post: (input: unknown) => Promise<Posted>,
): Promise<Posted> {
  if (!/^multipart\//i.test(request.headers.get('content-type') ?? '')) return post(await readJson(request));
  const { fields, ids } = await withUpload(request, member, async (readFields) => {
    const { file = [], ...fields } = parseInput(postForm, await readFields());
    const stored = await attachFiles(member, file);
    return { fields, ids: stored.map(({ id }) => id) };
  });
  const typed = Object.entries(fields).map(([name, value]) => [name, FROM_TEXT.get(name)?.(String(value)) ?? value]);
  try {
    return await post({ ...Object.fromEntries(typed), attachments: [...idsOf(fields.attachments), ...ids] });
  } finally {
    // The post was refused, or was a retry of one that has its files.
    await discardUnclaimed(member, ids);
  }
}
