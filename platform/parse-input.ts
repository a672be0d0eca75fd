import { z } from 'zod';
import { type FieldProblem, Refusal } from './refusal';

/** A list of a million wrong items would otherwise get a million answers. */
const MOST_PROBLEMS = 20;

function problemOf(issue: z.core.$ZodIssue): FieldProblem {
  const field =
    issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_PROBLEMS).join(', ') : issue.path.join('.');
  const about = (code: FieldProblem['code'], text: string, limit?: number) => ({
    field,
    code,
    limit,
    message: field ? `${field}: ${text}` : text,
  });
  if (issue.code === 'unrecognized_keys') return about('invalid', 'is not known here');
  if (issue.input === undefined || issue.input === '') return about('required', 'is required');
  if (issue.code === 'too_small' && issue.origin === 'string') {
    return about('tooShort', `needs at least ${issue.minimum} characters`, Number(issue.minimum));
  }
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return about('tooLong', `is longer than ${issue.maximum} characters`, Number(issue.maximum));
  }
  return about('invalid', issue.message);
}

/** Parses outside input, or refuses it with a problem for each field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, MOST_PROBLEMS).map(problemOf);
  throw new Refusal('invalid', problems.map((problem) => problem.message).join('; '), problems);
}

/** SQLite cuts text at a NUL and cannot hold half a surrogate pair; a form sends its line ends as CRLF. */
const storable = (text: string) => text.replaceAll('\0', '\uFFFD').replace(/\r\n?/g, '\n').toWellFormed();

/** One line of a user's text, such as a title or a name. One with nothing visible is empty. */
export const line = (maxLength: number) =>
  z
    .string()
    .overwrite((text) => (/^[\s\p{DI}]*$/u.test(text) ? '' : storable(text).replace(/\s+/g, ' ')))
    .trim()
    .min(1)
    .max(maxLength);

/** A user's text of many lines. Leading space is kept, since it means something in Markdown. */
export const paragraphs = (maxLength: number) =>
  z
    .string()
    .overwrite((text) => storable(text).trimEnd())
    .max(maxLength);
