import { SAVE_LIMITS } from '@/circuit/save/limits';
import { readBody } from '@/platform/read-body';
import { Refusal } from '@/platform/refusal';
import { withThread } from './limited-thread';

const FORM_OVERHEAD_BYTES = 2 ** 20;
const REPEATABLE_FIELDS = ['file', 'tags'];
const TOO_LARGE = `The upload is too large: the limit is ${SAVE_LIMITS.bytes / 2 ** 20} MB.`;

/** A multipart form's fields, parsed off the request thread. A blank field counts as left out. */
export async function readUpload(request: Request, account: string): Promise<unknown> {
  const body = await readBody(request, SAVE_LIMITS.bytes + FORM_OVERHEAD_BYTES, TOO_LARGE);
  const sent = { body, contentType: request.headers.get('content-type') ?? '' };
  const parsed = await withThread(account, (ask) => ask({ job: 'parse', ...sent }));
  if ('problem' in parsed) throw new Refusal('invalid', parsed.problem);
  const form = new FormData();
  for (const [name, value] of parsed.fields) {
    if (typeof value !== 'string') form.append(name, new File([value[0]], value[1]));
    else if (value.trim()) form.append(name, value);
  }
  const lists = REPEATABLE_FIELDS.filter((name) => form.has(name)).map((name) => [name, form.getAll(name)]);
  return Object.fromEntries([...form, ...lists]);
}
