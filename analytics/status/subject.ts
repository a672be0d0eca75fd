/** What can be up or down: a host, a router, or one router of a host. */
export interface Subject {
  host?: string;
  router?: string;
}

/** As it is stored and sent, such as `host=shop.example.com`. */
export const keyOf = ({ host, router }: Subject): string =>
  new URLSearchParams({ ...(host !== undefined && { host }), ...(router !== undefined && { router }) }).toString();

export function subjectOf(key: string): Subject {
  const parts = new URLSearchParams(key);
  return { host: parts.get('host') ?? undefined, router: parts.get('router') ?? undefined };
}

/** The dashboard's filters for its requests. */
export const filtersOf = (key: string): string[] => [...new URLSearchParams(key)].map((pair) => pair.join('='));
