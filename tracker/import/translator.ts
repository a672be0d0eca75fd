import { Refusal } from '@/platform/refusal';
import { LONGEST_LABEL, PRIORITIES, STATUSES, type Status, type TicketType, TYPES } from '@/tracker/vocabulary';
import { TRANSLATED_FIELDS, type TranslatedField, type Translation } from './schemas';
import { bare, isBlank, priorityOf, statusOf, typeOf } from './words';

interface Meanings {
  status: Status;
  priority: number;
  type: TicketType;
}

const FIELDS: {
  [Field in TranslatedField]: { values: readonly Meanings[Field][]; usual(word: string): Meanings[Field] | undefined };
} = {
  status: { values: STATUSES, usual: statusOf },
  priority: { values: PRIORITIES, usual: priorityOf },
  type: { values: TYPES, usual: typeOf },
};

const keyOf = (field: string, word: string) => `${field}:${bare(word)}`;

/** Turns a file's words into ours, by the user's `field:theirs=ours` rules first, and keeps count for the preview. */
export class Translator {
  private readonly chosen = new Map<string, string>();
  private readonly met = new Map<string, Translation>();

  constructor(rules: string[]) {
    for (const rule of rules) {
      const [, name, theirs = '', ours = ''] = /^(\w+):(.+)=(\w+)$/s.exec(rule) ?? [];
      const field = TRANSLATED_FIELDS.find((known) => known === name);
      if (!field)
        throw new Refusal(
          'invalid',
          `"${rule}" is not like status:Parked=confirmed, priority:Hot=5 or type:Chore=feature.`,
        );
      const { values } = FIELDS[field];
      if (!values.map(String).includes(ours))
        throw new Refusal('invalid', `"${rule}": a ${field} is one of ${values.join(', ')}.`);
      this.chosen.set(keyOf(field, theirs), ours);
    }
  }

  get translations(): Translation[] {
    const place = ({ field }: Translation) => TRANSLATED_FIELDS.indexOf(field);
    return [...this.met.values()].sort((a, b) => place(a) - place(b) || b.tickets - a.tickets);
  }

  meaningOf<Field extends TranslatedField>(field: Field, word: string): Meanings[Field] | undefined {
    const chosen = this.chosen.get(keyOf(field, word));
    const { values, usual } = FIELDS[field];
    return values.find((value) => String(value) === chosen) ?? usual(word);
  }

  /** A word that is not known goes into `labels`, so that it is not lost. */
  translate<Field extends TranslatedField>(field: Field, word: string, labels: string[]): Meanings[Field] | undefined {
    const meaning = this.meaningOf(field, word);
    if (meaning === undefined && isBlank(word)) return undefined;
    const entry = this.met.get(keyOf(field, word)) ?? {
      field,
      theirs: word,
      ours: meaning?.toString() ?? null,
      tickets: 0,
    };
    entry.tickets++;
    this.met.set(keyOf(field, word), entry);
    if (meaning === undefined) labels.push(`${field}: ${word}`.slice(0, LONGEST_LABEL));
    return meaning;
  }
}
