const HERE = 'http://portal.invalid';

/** Where to go after signing in: the page asked for if it is ours, else home. */
export function returnPath(asked: unknown): string {
  const url = typeof asked === 'string' ? URL.parse(asked, HERE) : null;
  return url?.origin === HERE && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}
