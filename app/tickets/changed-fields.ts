// The edit form sends every field. Saving only those that the user touched keeps it from undoing, say, another
// person's making the ticket private.
import { hashToken } from '@/platform/secrets';

const FORM_FIELDS = ['type', 'title', 'body', 'private'] as const;
type FormValues = Partial<Record<(typeof FORM_FIELDS)[number], unknown>>;

const markOf = (value: unknown) => hashToken(String(value).replaceAll('\r\n', '\n'));

export const marksOf = (values: FormValues) => FORM_FIELDS.map((field) => markOf(values[field])).join(' ');

export function changedFields(values: FormValues, openedWith: string): FormValues {
  const marks = openedWith.split(' ');
  const changed = FORM_FIELDS.filter((field, index) => markOf(values[field]) !== marks[index]);
  return Object.fromEntries(changed.map((field) => [field, values[field]]));
}
