import { availableParallelism } from 'node:os';
import { bearer, expect, signInAs, startPortal, test } from './portal';

test('a crowd is served by several processes, which all show what holds now', async ({ page, request }) => {
  test.skip(availableParallelism() < 2);
  test.slow();
  const portal = await startPortal();
  try {
    const headers = await bearer(portal, 'admin');
    const api = async (method, path, data) =>
      expect(await request.fetch(`${portal.url}/api/v1${path}`, { method, headers, data })).toBeOK();
    const crowd = (path, client = request) =>
      Promise.all(Array.from({ length: 12 }, () => client.get(portal.url + path, { maxRedirects: 0 })));
    async function expectAll(path, status, showsTitle, client = request) {
      for (const response of await crowd(path, client)) {
        const html = await response.text();
        expect([response.status(), html.includes('Relays hum')]).toEqual([status, showsTitle]);
        expect(response.headers()['content-security-policy']).toContain(`'nonce-${/nonce="(.+?)"/.exec(html)?.[1]}'`);
      }
    }
    const renderer = () => /Process (\d+) helps/.exec(portal.printed.stderr)?.[1];

    await api('POST', '/tickets', { title: 'Relays hum', type: 'bug' });
    await signInAs(page, portal, 'staff');
    await expect.poll(() => crowd('/tickets/1').then(renderer), { timeout: 60_000 }).toBeDefined();
    await expectAll('/tickets?q=relays', 200, true);

    await api('PATCH', '/people/access', { tracker: 'members' });
    await expectAll('/tickets', 307, false);
    await api('PATCH', '/people/access', { tracker: 'public' });
    await api('PATCH', '/tickets/1', { private: true });
    await expectAll('/tickets?q=relays', 200, false);
    await expectAll('/tickets/1', 404, false);
    await expectAll('/tickets/1', 200, true, page.request);

    process.kill(Number(renderer()), 'SIGSTOP');
    const underWay = expectAll('/tickets/1', 200, true, page.request);
    await page.request.get(`${portal.url}/privacy`);
    process.kill(Number(renderer()), 'SIGKILL');
    await underWay;
  } finally {
    await portal.stop();
  }
});
