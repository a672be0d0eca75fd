import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addToken, memberOfToken } from './api-tokens';
import { auth } from './auth';
import { banPerson, liftBan, listBanned } from './bans';
import { startDiscord } from './discord/discord.fixture';
import { beginDiscordSignIn, disconnectDiscord, finishDiscordSignIn } from './discord/sign-in';
import { invite, listInvitations, revokeInvitation } from './invitations';
import { ownAccount } from './own-account';
import { makePasswordLink, setPassword } from './passwords';
import { findPerson, setRole } from './people';
import { signIn, signUp, viewerOfSession } from './sessions';
import { maySeeTracker, setSiteAccess } from './site-access';
import { OPERATOR } from './viewer';

useDataFolder();
afterEach(() => setSiteAccess(OPERATOR, { signUp: 'open', tracker: 'public' }));

const headers = new Headers();
const password = 'a long enough password';
const account = (name, token) => ({ name, email: `${name}@example.com`, password, token });
const tokenOf = (link) => new URL(link).hash.slice(1);

async function sessionOf({ id }) {
  const answer = await auth().api.startSession({ body: { userId: id }, returnHeaders: true });
  return new Headers({ cookie: answer.headers.get('set-cookie').split(';')[0] });
}

test('a session follows its account at once, needs its signature, and expires', async () => {
  const { id, name, email } = await addMember('tester');
  const session = await sessionOf({ id });
  expect(await viewerOfSession(session)).toEqual({ id, name, role: 'tester' });
  await setRole(OPERATOR, { email, role: 'staff' });
  expect(await viewerOfSession(session)).toEqual({ id, name, role: 'staff' });
  const unsigned = session.get('cookie').replace(/\.[^.]*$/, '');
  expect(await viewerOfSession(new Headers({ cookie: unsigned }))).toBeNull();
  await database().session.updateMany({ where: { userId: id }, data: { expiresAt: new Date() } });
  expect(await viewerOfSession(session)).toBeNull();
});

describe('a closed beta', () => {
  test('is closed by admins only', async () => {
    const staff = await addMember('staff');
    const verbs = [
      (viewer) => setSiteAccess(viewer, {}),
      (viewer) => invite(viewer, {}),
      listInvitations,
      revokeInvitation,
    ];
    for (const verb of verbs) await expect(verb(staff)).rejects.toMatchObject({ kind: 'forbidden' });
    expect(await setSiteAccess(OPERATOR, { tracker: 'members' })).toEqual({ signUp: 'open', tracker: 'members' });
    expect([null, staff].map(maySeeTracker)).toEqual([false, true]);
  });

  test('lets in as many as an invitation says, and a refused form is not one of them', async () => {
    await setSiteAccess(OPERATOR, { signUp: 'invitation' });
    const token = tokenOf((await invite(OPERATOR, { mostUses: 2 })).link);
    await expect(signUp(headers, { ...account('hasty', token), password: 'short' })).rejects.toThrow('at least 10');
    const answers = await Promise.allSettled(['a', 'b', 'c'].map((name) => signUp(headers, account(name, token))));
    expect(answers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'fulfilled', 'rejected']);
    expect(await listInvitations(OPERATOR)).toEqual([]);
  });

  test('refuses an invitation that is missing, made up, revoked or expired, and names no account meanwhile', async () => {
    await setSiteAccess(OPERATOR, { signUp: 'invitation' });
    const [open, revoked, expired] = await Promise.all([{}, {}, {}].map((input) => invite(OPERATOR, input)));
    await revokeInvitation(OPERATOR, revoked.id);
    await database().invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date() } });
    const { name } = await addMember('tester');
    for (const token of [undefined, '', open.id, `${open.id}.guess`, tokenOf(revoked.link), tokenOf(expired.link)]) {
      await expect(signUp(headers, account(name, token))).rejects.toMatchObject({ fields: [{ field: 'token' }] });
    }
  });
});

describe('a ban', () => {
  test('is for staff on testers, and for admins on anyone else', async () => {
    const members = await Promise.all(['tester', 'staff', 'admin'].map(addMember));
    const allowed = [];
    for (const viewer of members) {
      for (const person of [viewer, ...(await Promise.all(['tester', 'staff', 'admin'].map(addMember)))]) {
        const verbs = [banPerson(viewer, person.id, { reason: 'Spam' }), liftBan(viewer, person.id)];
        const [ban, lift] = await Promise.allSettled(verbs);
        expect(lift.status).toBe(ban.status);
        if (ban.status === 'fulfilled') allowed.push(`${viewer.role} ${person.role}`);
      }
    }
    expect(allowed).toEqual(['staff tester', 'admin tester', 'admin staff', 'admin admin']);
  });

  test('closes every way in, with its reason, until it is lifted', async () => {
    const rude = account('rude');
    const member = await signUp(headers, rude);
    const [session, token] = [await sessionOf(member), await addToken(member, { name: 'Script' })];
    const link = tokenOf(await makePasswordLink(OPERATOR, rude.email));
    expect(await viewerOfSession(session)).toEqual(member);
    await expect(banPerson(OPERATOR, member.id, { reason: ' ' })).rejects.toThrow('reason');
    await banPerson(OPERATOR, member.id, { reason: 'Insults' });

    expect(await listBanned(OPERATOR)).toContainEqual(expect.objectContaining({ id: member.id, banReason: 'Insults' }));
    for (const way of [
      () => memberOfToken(token),
      () => signIn(headers, rude),
      () => setPassword({ token: link, password }),
    ]) {
      await expect(way()).rejects.toThrow('This account is banned: Insults');
    }
    await expect(signIn(headers, { ...rude, password: 'a guess' })).rejects.toThrow('wrong');

    await liftBan(OPERATOR, member.id);
    expect(await viewerOfSession(session)).toBeNull();
    expect(await memberOfToken(token)).toMatchObject(member);
    await expect(signIn(headers, rude)).resolves.toBeUndefined();
  });
});

describe('Discord', async () => {
  const discord = await startDiscord();
  Object.assign(process.env, discord.env);
  afterAll(discord.stop);

  const profileOf = (name, more) => ({
    id: name,
    username: name,
    email: `${name}@example.com`,
    verified: true,
    ...more,
  });
  const sessionsOf = (name) => database().session.count({ where: { user: { email: `${name}@example.com` } } });

  /** Returns the problem, if any. */
  async function visit(profile, { viewer = null, invitation = '', cookie } = {}) {
    discord.profile = profile;
    const begun = beginDiscordSignIn(viewer, '/', invitation);
    const back = new URL((await fetch(begun.address, { redirect: 'manual' })).headers.get('location'));
    return (await finishDiscordSignIn(viewer, headers, back.searchParams, cookie ?? begun.cookie)).problem;
  }

  test('makes an account once, and finds it again whatever its address has become', async () => {
    expect(await visit(profileOf('ada', { global_name: 'Ada\nL', email: 'Ada@Example.com' }))).toBeUndefined();
    expect(await visit(profileOf('ada', { email: null }))).toBeUndefined();
    expect(await sessionsOf('ada')).toBe(2);
    const ada = await findPerson(OPERATOR, 'ada@example.com');
    expect(ada).toMatchObject({ name: 'Ada L', role: 'tester' });
    await expect(disconnectDiscord(ada)).rejects.toThrow('Set a password first');
    await banPerson(OPERATOR, ada.id, { reason: 'Spam' });
    expect(await visit(profileOf('ada'))).toBe('banned');
  });

  test('joins an existing account only when its owner connects it, and a reset disconnects it', async () => {
    const [admin, other] = await Promise.all(['admin', 'tester'].map(addMember));
    expect(await visit(profileOf(admin.name, { verified: false }))).toBe('unverified');
    expect(await visit(profileOf(admin.name))).toBe('taken');
    expect(await visit(profileOf('alias'), { viewer: admin })).toBeUndefined();
    expect(await visit(profileOf('alias'), { viewer: other })).toBe('connectedElsewhere');
    expect(await sessionsOf(admin.name)).toBe(0);
    await visit(profileOf('alias'));
    expect(await sessionsOf(admin.name)).toBe(1);

    await setPassword({ token: tokenOf(await makePasswordLink(OPERATOR, admin.email)), password });
    expect(await ownAccount(admin)).toMatchObject({ hasPassword: true, hasDiscord: false });
    expect(await sessionsOf(admin.name)).toBe(0);
  });

  test('needs an invitation like any other way in', async () => {
    await setSiteAccess(OPERATOR, { signUp: 'invitation' });
    const invitation = tokenOf((await invite(OPERATOR, {})).link);
    expect(await visit(profileOf('grace'))).toBe('uninvited');
    expect(await visit(profileOf('grace'), { invitation })).toBeUndefined();
    expect(await visit(profileOf('friend'), { invitation })).toBe('uninvited');
  });

  test('signs no one in who cancelled, or whose browser did not begin the attempt', async () => {
    expect(await visit(undefined)).toBe('failed');
    for (const cookie of ['', beginDiscordSignIn(null, '/', '').cookie]) {
      expect(await visit(profileOf('lured'), { cookie })).toBe('failed');
    }
    expect(await sessionsOf('lured')).toBe(0);
  });
});
