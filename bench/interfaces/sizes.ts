import { DAY_MS } from '@/platform/days';

/** A studio's beta after a year. */
const USUAL = {
  people: 500,
  tickets: 2000,
  releases: 12,
  crashGroups: 60,
  boards: 200,
  instruments: 50,
  auditEntries: 2000,
  events: 100,
  requests: 100_000,
  // The rest are the sizes of what is uploaded, or given to a command.
  components: 5000,
  gates: 200,
  importedTickets: 50,
  logLines: 10_000,
  notes: 100,
  regions: 100,
  scriptTests: 50,
};
export type Size = typeof USUAL;

export const sizeAt = (scale: number) =>
  Object.fromEntries(Object.entries(USUAL).map(([name, count]) => [name, count * scale])) as Size;

/** Each page and route is called once in each. */
export const ROUNDS = 4;

/** The first few people are staff, and the very first is the admin. */
export const TEAM = 8;
export const personId = (place: number) => `person-${place}`;
export const emailOf = (id: string) => `${id}@example.com`;
export const ADMIN = personId(0);
export const PASSWORD = 'a password for timing';

/** Testers with their share of tickets and boards, one for each round. */
export const leaverId = (round: number) => personId(TEAM + round);
export const removedId = (round: number) => personId(TEAM + ROUNDS + round);
export const TESTER = personId(TEAM + 2 * ROUNDS);

export const versionOf = (release: number) => `0.${release + 1}`;

const nowMs = Date.now();
/** The time of one of `count` things that are spread over the past year. */
export const spreadAt = (place: number, count: number) =>
  new Date(nowMs - DAY_MS - Math.round((1 - place / count) * 364 * DAY_MS));

export const times = <Item>(count: number, make: (place: number) => Item) =>
  Array.from({ length: count }, (_, place) => make(place));
