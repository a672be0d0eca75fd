import { STATUS_CODES } from 'node:http';
import { memberOfToken } from '@/accounts/api-tokens';
import { viewerOfSession } from '@/accounts/sessions';
import type { Viewer } from '@/accounts/viewer';
import type { ListPage, Paging } from '@/platform/lists';
import { readBody } from '@/platform/read-body';
import { isRefusal, messageOf, Refusal, type RefusalKind } from '@/platform/refusal';

const LARGEST_JSON_BYTES = 1024 * 1024;

const STATUSES: Record<RefusalKind, number> = {
  signedOut: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  tooLarge: 413,
  invalid: 422,
  tooOften: 429,
  unavailable: 503,
};

/** An RFC 9457 problem. */
function problem(status: number, detail: string, fields: Refusal['fields'] = []): Response {
  const errors = fields.length > 0 ? fields.map(({ field, message }) => ({ field, detail: message })) : undefined;
  return Response.json(
    { type: 'about:blank', title: STATUS_CODES[status], status, detail, errors },
    {
      status,
      headers: { 'Content-Type': 'application/problem+json', ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }) },
    },
  );
}

/** A browser adds the session cookie to any site's request, so it may write only when our own page sent it. */
function mayUseSession({ method, headers }: Request): boolean {
  if (method === 'GET' || method === 'HEAD') return true;
  return URL.parse(headers.get('origin') ?? '')?.host === (headers.get('x-forwarded-host') ?? headers.get('host'));
}

async function callerOf(request: Request): Promise<Viewer> {
  const token = /^Bearer\b\s*(.*)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  if (token !== undefined) return memberOfToken(token);
  return mayUseSession(request) ? viewerOfSession(request.headers) : null;
}

/** A route handler that is given its caller, and whose refusals become problem details. */
export function apiRoute<Params = unknown>(
  handle: (call: { request: Request; viewer: Viewer; params: Params }) => Promise<Response>,
) {
  return async (request: Request, context: { params: Promise<Params> }): Promise<Response> => {
    let response: Response;
    try {
      response = await handle({ request, viewer: await callerOf(request), params: await context.params });
    } catch (error) {
      if (isRefusal(error)) response = problem(STATUSES[error.kind], error.message, error.fields);
      else {
        console.error(error);
        response = problem(500, "The portal failed. The cause is in the server's log.");
      }
    }
    if (!response.headers.has('Cache-Control')) response.headers.set('Cache-Control', 'private, no-store');
    return response;
  };
}

export async function readJson(request: Request): Promise<unknown> {
  const body = await readBody(request, LARGEST_JSON_BYTES, 'The request is larger than 1 MB.');
  return new Response(body).json().catch((error: unknown) => {
    throw new Refusal('invalid', `The request's body is not JSON: ${messageOf(error)}`);
  });
}

/** A page of the list at `address`, with the path and query of the next one. */
export function pageJson({ pathname, search }: URL, { page, limit }: Paging, found: ListPage<unknown>): Response {
  const following = new URLSearchParams(search);
  following.set('page', String(page + 1));
  return Response.json({ ...found, next: page * limit < found.total ? `${pathname}?${following}` : null });
}

export const noContent = () => new Response(null, { status: 204 });

/** A body that is made only as fast as the caller reads it. */
export function streamOf(pieces: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
    cancel: async () => void (await pieces.return(undefined)),
  });
}
