import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { nextCookies } from 'better-auth/next-js';
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { processWide } from '@/platform/process-wide';
import { hashToken, secret } from '@/platform/secrets';
import { settings } from '@/platform/settings';
import { refuseBanned } from './bans';
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from './schemas';
import { ROLES } from './viewer';

/** Cookies ignore the port, so two portals on one machine would sign each other out. */
export const cookiePrefix = processWide(
  'cookie prefix',
  () => `backplane-${hashToken(secret('sessions')).slice(0, 6)}`,
).get;

/** Signs in an account whose owner has proved themselves without a password. */
const startSession = createAuthEndpoint(
  '/start-session',
  { method: 'POST', body: z.object({ userId: z.string() }), metadata: { SERVER_ONLY: true } },
  async (call) => {
    const { internalAdapter } = call.context;
    const user = await internalAdapter.findUserById(call.body.userId);
    if (user) await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
  },
);

/** Every way of signing in passes here, after the password has been checked. */
async function refuseBannedSession({ userId }: { userId: string }): Promise<void> {
  refuseBanned((await database().user.findUniqueOrThrow({ where: { id: userId } })).banReason);
}

function configure() {
  return betterAuth({
    baseURL: settings.origin,
    secret: secret('sessions'),
    database: prismaAdapter(database(), { provider: 'sqlite' }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: SHORTEST_PASSWORD,
      maxPasswordLength: LONGEST_PASSWORD,
      revokeSessionsOnPasswordReset: true,
    },
    user: { additionalFields: { role: { type: [...ROLES], required: true, defaultValue: 'tester', input: false } } },
    session: { expiresIn: 30 * 24 * 60 * 60 },
    verification: { storeIdentifier: 'hashed' },
    databaseHooks: { session: { create: { before: refuseBannedSession } } },
    advanced: { cookiePrefix: cookiePrefix(), ipAddress: { disableIpTracking: true } },
    telemetry: { enabled: false },
    // It logs each wrong password, with the address tried.
    logger: { disabled: true },
    plugins: [{ id: 'backplane', endpoints: { startSession } }, nextCookies()],
  });
}

let configured: ReturnType<typeof configure> | undefined;

/** better-auth, called from the server only: its own HTTP routes are not served. */
export function auth() {
  configured ??= configure();
  return configured;
}
