/** The list's address with some parameters changed. Any change but of the page starts again at the first page. */
export function listAddress(current: URLSearchParams, changes: Record<string, string>): string {
  const entries = Object.entries({ ...Object.fromEntries(current), page: '', ...changes }).filter(([, value]) => value);
  return entries.length > 0 ? `/tickets?${new URLSearchParams(entries)}` : '/tickets';
}
