import { memberOfToken } from '@/accounts/api-tokens';
import { viewerOfSession } from '@/accounts/sessions';
import type { Viewer } from '@/accounts/viewer';
import { networkOf } from '@/platform/client-network';
import type { ListPage, Paging } from '@/platform/lists';
import { isFromOwnPage } from '@/platform/own-origin';
import { PROBLEM_TYPE, problemJson } from '@/platform/problem';
import { readBody } from '@/platform/read-body';
import { isRefusal, messageOf, Refusal, type RefusalKind } from '@/platform/refusal';

const LARGEST_JSON_BYTES = 1024 * 1024;
const DEEPEST_JSON = 32;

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

function problem(status: number, detail: string, fields: Refusal['fields'] = []): Response {
  const errors = fields.length > 0 ? fields.map(({ field, message }) => ({ field, detail: message })) : undefined;
  const headers = { 'Content-Type': PROBLEM_TYPE, ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }) };
  return new Response(problemJson(status, detail, errors), { status, headers });
}

function refused(refusal: Refusal): Response {
  const response = problem(STATUSES[refusal.kind], refusal.message, refusal.fields);
  if ('waitSeconds' in refusal) response.headers.set('Retry-After', String(refusal.waitSeconds));
  return response;
}

/** A browser adds the session cookie to any site's request, so it may write only when our own page sent it. */
const mayUseSession = ({ method, headers }: Request) =>
  method === 'GET' || method === 'HEAD' || isFromOwnPage((name) => headers.get(name));

/** Whom a limit counts a call against: the account, or for a visitor the network. */
export const limitKeyOf = ({ headers }: Request, viewer: Viewer) => viewer?.id ?? networkOf(headers);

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
      if (isRefusal(error)) response = refused(error);
      else {
        console.error(error);
        response = problem(500, "The portal failed. The cause is in the server's log.");
      }
    }
    if (!response.headers.has('Cache-Control')) response.headers.set('Cache-Control', 'private, no-store');
    return response;
  };
}

/** Level by level, since what is too deep for the checks that follow is too deep for a recursive one. */
function checkDepth(json: unknown): void {
  const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
  let level = [json].filter(isNested);
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > DEEPEST_JSON) throw new Refusal('invalid', `The JSON is nested more than ${DEEPEST_JSON} deep.`);
    level = level.flatMap((value) => Object.values(value).filter(isNested));
  }
}

export async function readJson(request: Request): Promise<unknown> {
  const body = await readBody(request, LARGEST_JSON_BYTES, 'The request is larger than 1 MB.');
  const json: unknown = await new Response(body).json().catch((error: unknown) => {
    throw new Refusal('invalid', `The request's body is not JSON: ${messageOf(error)}`);
  });
  checkDepth(json);
  return json;
}

/** A page of the list at `address`, with the path and query of the next one. */
export function pageJson({ pathname, search }: URL, { page, limit }: Paging, found: ListPage<unknown>): Response {
  const following = new URLSearchParams(search);
  following.set('page', String(page + 1));
  return Response.json({ ...found, next: page * limit < found.total ? `${pathname}?${following}` : null });
}

export const noContent = () => new Response(null, { status: 204 });
