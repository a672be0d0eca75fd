import { STATUS_CODES } from 'node:http';

export const PROBLEM_TYPE = 'application/problem+json';

/** The body of an RFC 9457 problem. */
export const problemJson = (status: number, detail: string, errors?: { field: string; detail: string }[]) =>
  JSON.stringify({ type: 'about:blank', title: STATUS_CODES[status], status, detail, errors });
