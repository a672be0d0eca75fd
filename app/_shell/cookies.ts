// Preferences that the browser sets and the server renders by, so that a page arrives looking right.
export const THEME_COOKIE = 'theme';
export const LANGUAGE_COOKIE = 'language';
export const TIME_ZONE_COOKIE = 'time-zone';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function remember(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing on plain HTTP
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
