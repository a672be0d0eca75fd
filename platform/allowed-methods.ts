// Next answers a method that a route lacks with an empty 405, so the web server knows each route's methods itself.
import { readFileSync } from 'node:fs';
import { packagePath } from './package-root';

/** The build writes out what the API says of itself. */
const DESCRIPTION_FILE = 'dist/web/server/app/api/v1/openapi.json.body';

const UNDESCRIBED = {
  '/api/v1/openapi.json': ['GET'],
  '/api/health': ['GET'],
  '/api/health/live': ['GET'],
  '/api/auth/discord': ['GET'],
  '/api/auth/unsubscribe': ['GET', 'POST'],
};

/** The methods of the API route at a path, if there is one. */
export type MethodsAt = (path: string) => string[] | undefined;

export function readApiMethods(): MethodsAt {
  const paths: Record<string, object> = JSON.parse(readFileSync(packagePath(DESCRIPTION_FILE), 'utf8')).paths;
  const described = Object.entries(paths).map(([path, item]): [string, string[]] => [
    path,
    Object.keys(item).flatMap((key) => (key === 'parameters' ? [] : key.toUpperCase())),
  ]);
  const routes = [...described, ...Object.entries(UNDESCRIBED)]
    // A fixed segment goes before a parameter, and "{" sorts after every letter.
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, methods]) => ({
      pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}$`),
      methods: [...methods, ...(methods.includes('GET') ? ['HEAD'] : []), 'OPTIONS'],
    }));
  return (path) => routes.find(({ pattern }) => pattern.test(path))?.methods;
}
