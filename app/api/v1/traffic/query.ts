/** A request's query as the dashboard's input. A field that a form left empty counts as not given. */
export function dashboardQuery(parameters: URLSearchParams): Record<string, unknown> {
  const given = [...parameters].filter(([, value]) => value !== '');
  return { ...Object.fromEntries(given), filter: parameters.getAll('filter') };
}
