import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';

/** Pastes the embed code of the board that `page` shows into a page of another site, and goes there. */
export async function openEmbedded(page: Page) {
  const code = await page.getByText('<iframe').innerText();
  const site = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(code));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://localhost:${(site.address() as AddressInfo).port}/`);
  } finally {
    site.close().closeAllConnections();
  }
}
