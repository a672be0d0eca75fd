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
