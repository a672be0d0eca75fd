import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GET } from './route';

test('the description names every route and method that there is, and no other', async () => {
  const served = readdirSync('app/api/v1', { recursive: true })
    .filter((file) => file.endsWith('route.ts') && !/^(openapi|\[\[)/.test(file))
    .flatMap((file) => {
      const path = `/api/v1/${file.replace(/.route\.ts$/, '').replace(/\[(\w+)\]/g, '{$1}')}`;
      const exported = readFileSync(`app/api/v1/${file}`, 'utf8').matchAll(
        /export (?:const|(?:async )?function) ([A-Z]+)\b/g,
      );
      return [...exported].map(([, method]) => `${method.toLowerCase()} ${path}`);
    });
  const described = Object.entries((await GET().json()).paths).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((key) => key !== 'parameters')
      .map((method) => `${method} ${path}`),
  );
  expect(described.sort()).toEqual(served.sort());
});
