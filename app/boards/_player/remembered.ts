// A browser may refuse storage, above all to another site's iframe. A choice then lasts as long as the page.

const PREFIX = 'backplane.player.v1.';

/** What was remembered under `name`. Anything may have been stored there, so check each field. */
export function recall(name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFIX + name) ?? '{}') };
  } catch {
    return {};
  }
}

export function remember(name: string, value: object): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}
