import type { Member } from '@/accounts/viewer';

export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

/** What one write did to one ticket. */
export type Activity = {
  actor: Member;
  ticketNumber: number;
  /** The accounts that this write's text mentions, and that it did not mention before. */
  mentionedIds?: string[];
} & (
  | { kind: 'filed' }
  | { kind: 'commented'; commentId: number }
  | { kind: 'commentChanged'; commentId: number }
  | { kind: 'changed'; changes: FieldChange[] }
);
