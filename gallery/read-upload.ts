import { SAVE_LIMITS } from '@/circuit/save/limits';
import { Refusal } from '@/platform/refusal';
import { withThread } from './limited-thread';

const FORM_OVERHEAD_BYTES = 2 ** 20;
const REPEATABLE_FIELDS = ['file', 'tags'];

function checkSize(bytes: number): void {
  if (bytes <= SAVE_LIMITS.bytes + FORM_OVERHEAD_BYTES) return;
  throw new Refusal('tooLarge', `The upload is too large: the limit is ${SAVE_LIMITS.bytes / 2 ** 20} MB.`);
}

/** Blobs are joined and sent to a thread without copying, so no step here takes longer than one chunk does. */
async function receive({ headers, body }: Request): Promise<Blob> {
  checkSize(Number(headers.get('content-length') ?? 0));
  const pieces: Blob[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array<ArrayBuffer>>) {
    bytes += chunk.length;
    checkSize(bytes);
    pieces.push(new Blob([chunk]));
  }
  return new Blob(pieces);
}

/** A multipart form's fields, parsed off the request thread. A blank field counts as left out. */
export async function readUpload(request: Request, account: string): Promise<unknown> {
  const sent = { body: await receive(request), contentType: request.headers.get('content-type') ?? '' };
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
