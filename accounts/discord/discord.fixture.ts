import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Discord's three OAuth addresses on a loopback port. Whoever is in `profile` consents at once; no one means Cancel. */
export async function startDiscord() {
  const client = { DISCORD_CLIENT_ID: '1234', DISCORD_CLIENT_SECRET: randomUUID() };
  const grants = new Map();
  const profiles = new Map();

  function consent(query) {
    const back = new URL(query.get('redirect_uri'));
    const code = randomUUID();
    grants.set(code, { query, profile: discord.profile });
    back.search = new URLSearchParams({
      state: query.get('state'),
      ...(discord.profile ? { code } : { error: 'access_denied' }),
    });
    return back.href;
  }

  function exchange(form) {
    const grant = grants.get(form.get('code'));
    grants.delete(form.get('code'));
    const challenge = createHash('sha256').update(form.get('code_verifier')).digest('base64url');
    const isRight =
      form.get('client_secret') === client.DISCORD_CLIENT_SECRET &&
      grant?.query.get('code_challenge') === challenge &&
      grant.query.get('redirect_uri') === form.get('redirect_uri');
    if (!isRight) return undefined;
    const token = randomUUID();
    profiles.set(`Bearer ${token}`, grant.profile);
    return { access_token: token, token_type: 'Bearer' };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (pathname === '/oauth2/authorize') return response.writeHead(302, { Location: consent(searchParams) }).end();
    const answer =
      pathname === '/api/oauth2/token'
        ? exchange(new URLSearchParams(await text(request)))
        : pathname === '/api/users/@me' && profiles.get(request.headers.authorization);
    response.writeHead(answer ? 200 : 401, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer || {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const discord = {
    env: { ...client, DISCORD_URL: `http://127.0.0.1:${server.address().port}` },
    profile: undefined,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return discord;
}
