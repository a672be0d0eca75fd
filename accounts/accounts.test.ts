import { describe, expect, test } from 'vitest';
import { CLIENT_ADDRESS_HEADER } from '@/platform/client-address';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { addToken, listTokens, memberOfToken, revokeToken } from './api-tokens';
import { claimFirstAdmin, hasAdmin, makeFirstAdminLink } from './first-admin';
import { makePasswordLink, setPassword } from './passwords';
import { addPerson, findPerson, listPeople, setRole } from './people';
import { signIn, signUp } from './sessions';
import { OPERATOR } from './viewer';

useDataFolder();

const from = (address) => new Headers({ [CLIENT_ADDRESS_HEADER]: address });
const headers = from('198.51.100.1');
const password = 'a long enough password';
const account = (name) => ({ name, email: `${name}@example.com`, password });
const tokenOf = (link) => new URL(link).hash.slice(1);

describe('the first admin', () => {
  test('is not whoever signs up first, whatever they send', async () => {
    const first = await signUp(headers, { ...account('first'), role: 'admin' });
    expect(first.role).toBe('tester');
    expect(await hasAdmin()).toBe(false);
  });

  test('comes from the newest link, once, and a refused form does not use it up', async () => {
    const stale = tokenOf(await makeFirstAdminLink());
    const token = tokenOf(await makeFirstAdminLink());
    for (const wrong of [stale, '', 'guess']) {
      await expect(claimFirstAdmin(null, headers, { ...account('early'), token: wrong })).rejects.toThrow(
        'has been used',
      );
    }
    await expect(claimFirstAdmin(null, headers, { ...account('first'), token })).rejects.toThrow('has an account');

    const claims = ['one', 'two'].map((name) => claimFirstAdmin(null, headers, { ...account(name), token }));
    expect((await Promise.allSettled(claims)).map((claim) => claim.status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await database().user.count({ where: { role: 'admin' } })).toBe(1);
    expect(await makeFirstAdminLink()).toBeUndefined();
  });
});

describe('signing in', () => {
  test('ignores the case and padding of an address', async () => {
    await signUp(headers, { ...account('mixed'), email: ' Mixed@Example.COM ' });
    await expect(signIn(headers, { email: 'MIXED@example.com', password })).resolves.toBeUndefined();
    await expect(signUp(headers, account('mixed'))).rejects.toThrow('mixed@example.com has an account');
  });

  test('stops after ten wrong passwords from one address, without locking the owner out', async () => {
    const { email } = await findPerson(OPERATOR, 'mixed@example.com');
    const guess = () =>
      signIn(from('203.0.113.9'), { email, password: 'not the password' }).catch((error) => error.kind);
    const answers = await Promise.all(Array.from({ length: 11 }, guess));
    expect(answers).toEqual([...Array(10).fill('invalid'), 'tooOften']);
    await expect(signIn(headers, { email, password })).resolves.toBeUndefined();
  });
});

describe('a password link', () => {
  test('works once, replaces older links, and is not stored', async () => {
    const { email } = await addPerson(OPERATOR, { email: 'added@example.com', role: 'staff' });
    await expect(signIn(headers, { email, password })).rejects.toThrow('wrong');
    const older = tokenOf(await makePasswordLink(OPERATOR, email));
    const token = tokenOf(await makePasswordLink(OPERATOR, email));
    expect(JSON.stringify(await database().verification.findMany())).not.toContain(token);

    await expect(setPassword({ token: older, password })).rejects.toThrow('has been used');
    await expect(setPassword({ token, password: 'short' })).rejects.toThrow('at least 10');
    await setPassword({ token, password });
    await expect(signIn(headers, { email, password })).resolves.toBeUndefined();
    await expect(setPassword({ token, password })).rejects.toThrow('has been used');
  });
});

test('a first password keeps the API tokens, and a reset revokes them', async () => {
  const person = await addPerson(OPERATOR, { email: 'reset@example.com', role: 'tester' });
  await addToken(person, { name: 'Script' });
  for (const tokensLeft of [1, 0]) {
    await setPassword({ token: tokenOf(await makePasswordLink(OPERATOR, person.email)), password });
    expect(await listTokens(person)).toHaveLength(tokensLeft);
  }
});

describe('people', () => {
  test('are managed by admins only, who cannot demote themselves', async () => {
    const staff = await addPerson(OPERATOR, { email: 'staff@example.com', role: 'staff' });
    const verbs = [
      (viewer) => listPeople(viewer, { q: '', page: 1, limit: 50 }),
      (viewer) => setRole(viewer, { email: staff.email, role: 'admin' }),
      (viewer) => addPerson(viewer, { email: 'friend@example.com', role: 'admin' }),
      (viewer) => makePasswordLink(viewer, staff.email),
    ];
    for (const verb of verbs) {
      await expect(verb(null)).rejects.toMatchObject({ kind: 'signedOut' });
      await expect(verb(staff)).rejects.toMatchObject({ kind: 'forbidden' });
    }
    const admin = await setRole(OPERATOR, { email: staff.email, role: 'admin' });
    await expect(setRole(admin, { email: admin.email, role: 'tester' })).rejects.toThrow('another admin');
  });
});

describe('an API token', () => {
  test("has its owner's present role, and only its owner revokes it", async () => {
    const owner = await addPerson(OPERATOR, { email: 'owner@example.com', role: 'staff' });
    const token = await addToken(owner, { name: 'Deploy script' });
    expect(JSON.stringify(await database().apiToken.findMany())).not.toContain(token);
    await setRole(OPERATOR, { email: owner.email, role: 'tester' });
    const [{ id }] = await listTokens(owner);

    await revokeToken(await findPerson(OPERATOR, 'first@example.com'), { id });
    expect(await memberOfToken(token)).toMatchObject({ id: owner.id, name: 'owner', role: 'tester' });
    await revokeToken(owner, { id });
    await expect(memberOfToken(token)).rejects.toMatchObject({ kind: 'signedOut' });
  });
});
