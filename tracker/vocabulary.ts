export const TYPES = ['bug', 'feature', 'feedback'] as const;
export type TicketType = (typeof TYPES)[number];

export const OPEN_STATUSES = ['new', 'confirmed', 'needs_info', 'in_progress'] as const;
export const CLOSED_STATUSES = ['fixed', 'wont_fix', 'duplicate'] as const;
export const STATUSES = [...OPEN_STATUSES, ...CLOSED_STATUSES] as const;
export type Status = (typeof STATUSES)[number];

/** A status's place in the workflow. It is stored to sort by, so reordering the statuses needs a migration. */
export const stageOf = (status: Status) => STATUSES.indexOf(status);

/** Most important first. */
export const PRIORITIES = [5, 4, 3, 2, 1, 0] as const;

export const LONGEST_TITLE = 300;
export const LONGEST_BODY = 200_000;
export const LONGEST_LABEL = 60;
export const LONGEST_VERSION = 60;
export const MOST_IN_BULK = 500;
/** The count on every page stops here, and so does its cost. */
export const MOST_UNREAD_COUNTED = 100;

export const isClosed = (status: Status) => stageOf(status) >= OPEN_STATUSES.length;

/** What a reporter may change. */
const REPORTED_FIELDS = ['title', 'body', 'type', 'private', 'affectedVersions'] as const;
export const TRIAGED_FIELDS = [
  'status',
  'duplicateOf',
  'priority',
  'assignee',
  'labels',
  'fixedVersion',
  'hidden',
  'locked',
] as const;
/** What the history tells of. */
export const CHANGED_FIELDS = [...REPORTED_FIELDS, ...TRIAGED_FIELDS] as const;
export type ChangedField = (typeof CHANGED_FIELDS)[number];
