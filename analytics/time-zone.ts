export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Converts between instants and a zone's wall clock, which is written as the instant that has that reading in UTC. */
export class TimeZone {
  readonly name: string;
  private readonly format: Intl.DateTimeFormat;
  private readonly offsetOnDay = new Map<number, number>();

  /** Throws a RangeError if there is no zone of that name. */
  constructor(name: string) {
    this.format = new Intl.DateTimeFormat('en', { timeZone: name, timeZoneName: 'longOffset' });
    this.name = this.format.resolvedOptions().timeZone;
  }

  wallClock(ms: number): number {
    // Asking Intl is slow, and needed for each instant only on a day when the clocks change.
    const day = Math.floor(ms / DAY_MS);
    const offset = this.offsetAtMidnight(day);
    return ms + (offset === this.offsetAtMidnight(day + 1) ? offset : this.offsetAt(ms));
  }

  /** The first instant with that reading. For one that the clocks skip, the instant that they would have shown it. */
  instant(wallClock: number): number {
    const [before, after] = [-DAY_MS, DAY_MS].map((shift) => wallClock - this.offsetAt(wallClock + shift)) as [
      number,
      number,
    ];
    return [before, after].find((ms) => this.wallClock(ms) === wallClock) ?? before;
  }

  /** As YYYY-MM-DD. */
  dateOf(ms: number): string {
    return new Date(this.wallClock(ms)).toISOString().slice(0, 10);
  }

  startOfDay(ms: number, daysLater = 0): number {
    return this.instant((Math.floor(this.wallClock(ms) / DAY_MS) + daysLater) * DAY_MS);
  }

  private offsetAtMidnight(day: number): number {
    const offset = this.offsetOnDay.get(day) ?? this.offsetAt(day * DAY_MS);
    this.offsetOnDay.set(day, offset);
    return offset;
  }

  private offsetAt(ms: number): number {
    const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d\d):(\d\d)/.exec(this.format.format(ms)) ?? [];
    return (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS) * (sign === '+' ? 1 : -1);
  }
}
