import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { nextCookies } from 'better-auth/next-js';
import { database } from '@/platform/database/client';
import { hashToken, secret } from '@/platform/secrets';
import { settings } from '@/platform/settings';
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from './schemas';
import { ROLES } from './viewer';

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
    advanced: {
      // Cookies ignore the port, so two portals on one machine would sign each other out.
      cookiePrefix: `backplane-${hashToken(secret('sessions')).slice(0, 6)}`,
      ipAddress: { disableIpTracking: true },
    },
    telemetry: { enabled: false },
    // It logs each wrong password, with the address tried.
    logger: { disabled: true },
    plugins: [nextCookies()],
  });
}

let configured: ReturnType<typeof configure> | undefined;

/** better-auth, called from the server only: its own HTTP routes are not served. */
export function auth() {
  configured ??= configure();
  return configured;
}
