import { tzOffset } from '@date-fns/tz';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const MOST_KNOWN_ZONES = 1000;

/** Every page asks about its viewer's zone, and Intl is slow to answer. */
const knownZones = new Set<string>();

export function isTimeZone(name: string): boolean {
  if (knownZones.has(name)) return true;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    if (knownZones.size < MOST_KNOWN_ZONES) knownZones.add(name);
    return true;
  } catch {
    return false;
  }
}

/** Converts between instants and a zone's wall clock, which is written as the instant that has that reading in UTC. */
export class TimeZone {
  constructor(readonly name: string) {}

  wallClock(ms: number): number {
    return ms + this.offsetMs(ms);
  }

  /** The first instant with that reading. For one that the clocks skip, the instant at which they would have shown it. */
  instant(wallClock: number): number {
    const before = wallClock - this.offsetMs(wallClock - DAY_MS);
    const after = wallClock - this.offsetMs(wallClock + DAY_MS);
    return [before, after].find((ms) => this.wallClock(ms) === wallClock) ?? before;
  }

  /** As YYYY-MM-DD. */
  dateOf(ms: number): string {
    return new Date(this.wallClock(ms)).toISOString().slice(0, 10);
  }

  startOfDay(ms: number, daysLater = 0): number {
    return this.instant((Math.floor(this.wallClock(ms) / DAY_MS) + daysLater) * DAY_MS);
  }

  private offsetMs(ms: number): number {
    return this.name === 'UTC' ? 0 : Math.round(tzOffset(this.name, new Date(ms)) * MINUTE_MS);
  }
}

/** The instant at which a YYYY-MM-DD day begins in that zone, or the day `daysLater` after it. */
export function startOfDay(day: string, timeZone: string, daysLater = 0): Date {
  return new Date(new TimeZone(timeZone).instant(Date.parse(day) + daysLater * DAY_MS));
}
