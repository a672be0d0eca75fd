// All that there is to time, as the build itself says.
import { readFile } from 'node:fs/promises';
import { packagePath } from '@/platform/package-root';
import { startCommand } from './start-command';

export const NOT_TIMED: Record<string, string> = {
  'page /_global-error': 'it shows only when the layout fails',
  'GET /api/auth/discord': 'its time is that of Discord',
};

/** Those that openapi.json describes have their methods from there; any other is at least read. */
export async function listRoutes(url: string): Promise<string[]> {
  const { paths }: { paths: Record<string, object> } = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  const manifest: Record<string, string> = JSON.parse(
    await readFile(packagePath('dist/web/app-path-routes-manifest.json'), 'utf8'),
  );
  return Object.entries(manifest).flatMap(([file, address]) => {
    const path = address.replace(/\[(\w+)\]/g, '{$1}');
    if (file.endsWith('/page')) return `page ${path}`;
    const methods = Object.keys(paths[path] ?? { get: {} }).filter((key) => key !== 'parameters');
    return methods.map((method) => `${method.toUpperCase()} ${path}`);
  });
}

export async function listCommands(words: string[] = []): Promise<string[]> {
  const { stdout } = await startCommand([...words, '--help'], {}).ended;
  const entries = [...(stdout.split('Commands:\n')[1] ?? '').matchAll(/^ {2}([\w-]+)( [[<])?/gm)];
  if (entries.length === 0) return [['backplane', ...words].join(' ')];
  const names = [];
  for (const [, name = '', takesArguments] of entries) {
    if (name === 'help') continue;
    names.push(...(takesArguments ? [['backplane', ...words, name].join(' ')] : await listCommands([...words, name])));
  }
  return names;
}
