import { readBody } from '@/app/_server/api';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { Refusal } from '@/platform/refusal';

const FORM_OVERHEAD_BYTES = 2 ** 20;

/** A multipart form's fields, with `file` as a list. A blank field counts as left out. */
export async function readUpload(request: Request): Promise<unknown> {
  const tooLarge = `The upload is too large: the limit is ${SAVE_LIMITS.bytes / 2 ** 20} MB.`;
  const body = await readBody(request, SAVE_LIMITS.bytes + FORM_OVERHEAD_BYTES, tooLarge);
  const form = await body.formData().catch(() => {
    throw new Refusal('invalid', 'The request is not a whole multipart form. Send the save in a field named "file".');
  });
  const filled = [...form].filter(([, value]) => typeof value !== 'string' || value.trim());
  const listed = ['file', 'tags'].map((name) => [
    name,
    filled.filter(([key]) => key === name).map(([, value]) => value),
  ]);
  return Object.fromEntries([...filled, ...listed.filter(([, values]) => values?.length)]);
}
