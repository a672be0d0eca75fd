/** A list at `path`, with the parameters that outlast a change of search. */
export interface ListPlace {
  path: string;
  kept: Record<string, string>;
}

export function searchAddress({ path, kept }: ListPlace, search: string): string {
  const parameters = new URLSearchParams({ ...(search.trim() && { q: search.trim() }), ...kept });
  return parameters.size > 0 ? `${path}?${parameters}` : path;
}
