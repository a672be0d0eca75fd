/** The number that so many digits spell. Those past the end of the text count as zeros. */
export function digitsAt(text: string, at: number, count: number): number {
  let number = 0;
  for (let index = at; index < at + count; index++)
    number = number * 10 + (index < text.length ? text.charCodeAt(index) - 48 : 0);
  return number;
}

let latest = { year: 0, month: 0, day: 0, ms: Number.NaN };

/** When a UTC day begins, with January as month 0. NaN if there is no such day. */
export function midnightOf(year: number, month: number, day: number): number {
  if (day !== latest.day || month !== latest.month || year !== latest.year) {
    const date = new Date(Date.UTC(year, month, day));
    latest = { year, month, day, ms: date.getUTCMonth() === month ? date.getTime() : Number.NaN };
  }
  return latest.ms;
}
