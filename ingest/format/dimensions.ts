/**
 * All that is kept of a request beside its time, bytes and duration. Dimensions that vary together share a table: a
 * bucket lists each distinct entry of a table once, and a request holds only that entry's index.
 */
export const DIMENSIONS = {
  host: { table: 'route', type: 'text', about: 'The host that was asked for; empty in text logs' },
  router: { table: 'route', type: 'text', about: "Traefik's router; empty if none matched" },
  method: { table: 'route', type: 'text', about: 'The HTTP method' },
  status: { table: 'route', type: 'number', about: 'The status sent; 0 for a WebSocket or if unknown' },
  path: { table: 'target', type: 'text', about: 'The path, without its query and with board ids masked' },
  kind: { table: 'target', type: 'text', about: 'page, asset or api' },
  utm_source: { table: 'origin', type: 'text', about: 'Campaign tag' },
  utm_medium: { table: 'origin', type: 'text', about: 'Campaign tag' },
  utm_campaign: { table: 'origin', type: 'text', about: 'Campaign tag' },
  utm_term: { table: 'origin', type: 'text', about: 'Campaign tag' },
  utm_content: { table: 'origin', type: 'text', about: 'Campaign tag' },
  referrer: {
    table: 'origin',
    type: 'text',
    about: "The referrer's host; empty if none, ? if headers were not logged",
  },
  browser: { table: 'client', type: 'text', about: "The browser's name; empty for bots or without an agent" },
  system: { table: 'client', type: 'text', about: "The operating system's name" },
  device: { table: 'client', type: 'text', about: 'desktop, mobile, tablet or tv' },
  bot: { table: 'client', type: 'text', about: "The bot's name; empty for people" },
  country: { table: 'client', type: 'text', about: 'Two-letter code, from an offline database' },
  visitor: { table: 'client', type: 'number', about: 'Keyed hash of the UTC day, the address and the agent' },
} as const;

type Dimensions = typeof DIMENSIONS;
export type Dimension = keyof Dimensions;
export type Table = Dimensions[Dimension]['table'];
export type Value<D extends Dimension> = Dimensions[D]['type'] extends 'number' ? number : string;

/** One entry of a table. */
export type Entry<T extends Table> = { [D in Dimension as Dimensions[D]['table'] extends T ? D : never]: Value<D> };

export const DIMENSION_NAMES = Object.keys(DIMENSIONS) as Dimension[];
export const TABLES = [...new Set(DIMENSION_NAMES.map((name) => DIMENSIONS[name].table))];

/** An object with one value for each key. */
export function recordOf<Key extends string, V>(keys: readonly Key[], make: (key: Key) => V): Record<Key, V> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, V>;
}

/** The referrer of a request that was logged with neither Referer nor User-Agent, which is not the same as a direct one. */
export const NOT_LOGGED = '?';

/** The form in which referrers are stored, and compared with our own hosts. */
export function domainOf(host: string): string {
  return host
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^www\.(?=.)/, '');
}
