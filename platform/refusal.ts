export type RefusalKind =
  'signedOut' | 'forbidden' | 'notFound' | 'invalid' | 'conflict' | 'tooLarge' | 'tooOften' | 'unavailable';

/** What is wrong with one field. Pages word it from `code` and `limit`; the API and the command show `message`. */
export interface FieldProblem {
  field: string;
  code: 'required' | 'tooShort' | 'tooLong' | 'taken' | 'wrong' | 'expired' | 'invalid';
  message: string;
  limit?: number;
}

/** A failure that the caller can act on. Its message names the cause and is safe to show. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly fields: readonly FieldProblem[] = [],
  ) {
    super(message);
  }
}

/** By name, since the command and the site are separate bundles in one process, each with its copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasErrorCode(error: unknown, code: string | number): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}

export function fieldRefusal(field: string, code: FieldProblem['code'], message: string): Refusal {
  return new Refusal('invalid', message, [{ field, code, message }]);
}
