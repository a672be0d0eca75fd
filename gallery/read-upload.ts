import { requireRole, type Viewer } from '@/accounts/viewer';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { readBody, spoolBody } from '@/platform/read-body';
import { Refusal } from '@/platform/refusal';
import { slots } from '@/platform/slots';
import { turns } from '@/platform/turns';
import { withThread } from './limited-thread';

const FORM_OVERHEAD_BYTES = 2 ** 20;
const LARGEST_BYTES = SAVE_LIMITS.bytes + FORM_OVERHEAD_BYTES;
/** Up to here a body goes straight to memory. */
const SMALL_BYTES = 16 * 2 ** 20;
const REPEATABLE_FIELDS = ['file', 'tags'];
const TOO_LARGE = `The upload is too large: the limit is ${SAVE_LIMITS.bytes / 2 ** 20} MB.`;

const largeInMemory = slots('large uploads', 2);

/** A blank field counts as left out. */
async function fieldsOf(account: string, body: Blob, contentType: string): Promise<unknown> {
  const parsed = await withThread(account, (ask) => ask({ job: 'parse', body, contentType }));
  if ('problem' in parsed) throw new Refusal('invalid', parsed.problem);
  const form = new FormData();
  for (const [name, value] of parsed.fields) {
    if (typeof value !== 'string') form.append(name, new File([value[0]], value[1]));
    else if (value.trim()) form.append(name, value);
  }
  const lists = REPEATABLE_FIELDS.filter((name) => form.has(name)).map((name) => [name, form.getAll(name)]);
  return Object.fromEntries([...form, ...lists]);
}

/**
 * Lets `use` read a multipart form's fields, which are parsed off the request thread. An account's uploads take turns,
 * and those that wait are left unread. A large one arrives on the disk, so a slow sender holds no memory.
 */
export async function withUpload<Result>(
  request: Request,
  viewer: Viewer,
  use: (readFields: () => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const account = requireRole(viewer, 'tester').id;
  let release = () => {};
  async function receive(): Promise<Blob> {
    const statedBytes = Number(request.headers.get('content-length') ?? Infinity);
    if (statedBytes <= SMALL_BYTES) return readBody(request, LARGEST_BYTES, TOO_LARGE);
    return spoolBody(request, LARGEST_BYTES, TOO_LARGE, async (bytes) => {
      if (bytes > SMALL_BYTES) release = await largeInMemory.enter();
    });
  }
  const readFields = async () => fieldsOf(account, await receive(), request.headers.get('content-type') ?? '');
  try {
    return await turns(`uploads of ${account}`)(() => use(readFields));
  } finally {
    release();
  }
}
