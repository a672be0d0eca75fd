import { isRefusal } from '@/platform/refusal';

/** Why there is nothing to show: MongoDB is away, the address is wrong, access has ended, or the portal gave no answer. */
export interface Failure {
  kind: 'unavailable' | 'invalid' | 'denied' | 'unanswered';
  cause?: string;
}

export type Reading<Value> = { value: Value; failure?: undefined } | { value?: undefined; failure: Failure };

/** On the server. */
export async function readingOf<Value>(reading: Promise<Value>): Promise<Reading<Value>> {
  try {
    return { value: await reading };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { failure: { kind: error.kind === 'unavailable' ? 'unavailable' : 'invalid', cause: error.message } };
  }
}

const FAILURES: Record<number, Failure['kind']> = { 401: 'denied', 403: 'denied', 422: 'invalid', 503: 'unavailable' };

/** In the browser. */
export async function fetchReading<Value>(url: string, signal?: AbortSignal): Promise<Reading<Value>> {
  try {
    const answer = await fetch(url, { signal });
    const body = await answer.json();
    return answer.ok
      ? { value: body }
      : { failure: { kind: FAILURES[answer.status] ?? 'unanswered', cause: body.detail } };
  } catch {
    return { failure: { kind: 'unanswered' } };
  }
}
