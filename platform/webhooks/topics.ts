export const TOPICS = ['ticket.filed', 'ticket.changed', 'ticket.commented', 'release', 'spike', 'outage'] as const;
export type Topic = (typeof TOPICS)[number];

export const SHAPES = ['json', 'discord'] as const;
export type Shape = (typeof SHAPES)[number];
