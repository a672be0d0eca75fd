/** A path or name from a user's file, made safe for a message: no control characters, and only its end if it is long. */
export function printable(text: string): string {
  return text.slice(-200).replace(/\p{Cc}/gu, '?');
}
