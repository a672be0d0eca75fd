import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '@/testing/chromium';

export type SiteFiles = Record<string, string | Uint8Array>;

/** Serves files on loopback, by path, for as long as `visit` uses Chromium on them. `/` is the page. */
export async function withChromiumSite<Result>(
  files: SiteFiles,
  visit: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  const server = createServer(({ url = '' }, response) =>
    response.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript').end(files[url]),
  );
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return await visit(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
