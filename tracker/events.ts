import type { Member } from '@/accounts/viewer';
import type { ChangedField } from './vocabulary';

/** Values as the history keeps them: an assignee by name, a list as JSON. */
export interface FieldChange {
  field: ChangedField;
  before: string | null;
  after: string | null;
}

/** `mentionedIds` are those who may read the text, and whom it did not mention before. */
export type Happening = { ticketNumber: number } & (
  | { kind: 'filed'; mentionedIds: string[] }
  | { kind: 'changed'; changes: FieldChange[]; mentionedIds: string[] }
  | { kind: 'commented' | 'commentChanged'; commentId: number; mentionedIds: string[] }
  | { kind: 'commentDeleted'; commentId: number }
  | { kind: 'voted' }
);

export type TicketEvent = Happening & { actor: Member; at: Date };
