import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSecrets } from './without-secrets';

const PLACES = [
  (secret) => `connect ECONNREFUSED mongodb://backplane:${secret}@db:27017/backplane?authSource=admin`,
  (secret) => `Invalid login at smtps://mailer:${secret}@mail.example.com`,
  (secret) => `Invalid URL smtp://mailer:${secret}#a/b?c@mail.example.com`,
  (secret) => `POST https://hooks.example.com:8443/in@${secret} failed`,
  (secret) => `POST https://discord.com/api/webhooks/12/${secret} failed`,
  (secret) => `https://portal.example.com/set-password#${secret}`,
  (secret) => `headers: { authorization: 'Bearer ${secret}' }`,
  (secret) => `The token bp_${secret} is unknown`,
  (secret) => `cookie: theme=dark; better-auth.session_token=${secret}; other=1`,
  (secret) => `data: {\n  password: "two ${secret}"\n}`,
  (secret) => `{"client_secret":"${secret}"}`,
  (secret) => `550 <${secret}@example.com>: no such user`,
];

test('a secret is left out wherever a library may print it', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\w-]{16,43}$/), fc.constantFrom(...PLACES), (secret, place) => {
      expect(withoutSecrets(place(secret))).not.toContain(secret.slice(0, 12));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('what helps to find the fault stays', () => {
  expect(withoutSecrets(PLACES[0]('hunter2'))).toBe('connect ECONNREFUSED mongodb://db:27017');
  const stack = 'TypeError: x is undefined\n    at read (file:///srv/node_modules/@prisma/client/runtime.js:3:14)';
  expect(withoutSecrets(stack)).toBe(stack);
});
