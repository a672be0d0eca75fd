import { readFileSync } from 'node:fs';
import { packagePath } from '@/platform/package-root';

type Routes = Record<'staticRoutes' | 'dynamicRoutes', { page: string; regex: string }[]>;

/** Names a request by its route, such as `/boards/[id]`: a path may hold an unlisted board's key, and paths are endless. */
export function routeNamer(): (address: string) => string {
  const routes: Routes = JSON.parse(readFileSync(packagePath('dist/web/routes-manifest.json'), 'utf8'));
  const fixed = new Set(routes.staticRoutes.map(({ page }) => page));
  const patterns = routes.dynamicRoutes.map(({ page, regex }) => ({ page, pattern: new RegExp(regex) }));
  return (address) => {
    const [path = ''] = address.split('?', 1);
    if (fixed.has(path)) return path;
    if (/^\/(_next|generated)\//.test(path)) return 'asset';
    return patterns.find(({ pattern }) => pattern.test(path))?.page ?? 'other';
  };
}
