export type SearchParams = Promise<Record<string, string | string[]>>;

export async function parametersOf(searchParams: SearchParams): Promise<URLSearchParams> {
  return new URLSearchParams(Object.entries(await searchParams).map(([name, value]) => [name, `${value}`]));
}

/** A list's address with some parameters changed; a blank one is removed, and so is the page unless it is given. */
export function changedAddress(path: string, current: URLSearchParams, changes: Record<string, string>): string {
  const changed = new URLSearchParams(current);
  for (const [name, value] of Object.entries({ page: '', ...changes })) {
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return changed.size > 0 ? `${path}?${changed}` : path;
}
