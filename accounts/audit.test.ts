import { expect, test, vi } from 'vitest';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { kindOf } from '@/tracker/tracker.fixture';
import { addToken, listAllTokens, memberOfToken, revokeToken, tokensQuery } from './api-tokens';
import { auditQuery, exportAudit, listAudit } from './audit-log';
import { banPerson, liftBan } from './bans';
import { invite, revokeInvitation } from './invitations';
import { editOwnAccount } from './own-account';
import { makePasswordLink } from './passwords';
import { setRole } from './people';
import { setSiteAccess } from './site-access';
import { setQuota } from './storage';
import { OPERATOR } from './viewer';

useDataFolder();
const entries = async (filter = {}) => (await listAudit(OPERATOR, auditQuery.parse(filter))).items;

test('each change is noted once, with who made it and how, and without secrets or free text', async () => {
  const [admin, tester] = [await addMember('admin'), await addMember('tester')];
  const token = await addToken(admin, { name: 'Deploys' }, OPERATOR);
  const byApi = await memberOfToken(token);
  for (let twice = 0; twice < 2; twice++) await setRole(byApi, { email: tester.email, role: 'staff' });
  await banPerson(admin, tester.id, { reason: 'Leaked a private ticket' });
  for (let twice = 0; twice < 2; twice++) await liftBan(admin, tester.id);
  const invitation = await invite(admin, { note: 'For Ada' });
  await revokeInvitation(admin, invitation.id);
  await setSiteAccess(admin, { signUp: 'invitation' });
  const link = await makePasswordLink(admin, tester.email);
  await setQuota(admin, tester.id, { gigabytes: 2 });

  const all = (await entries()).reverse();
  expect(all.map(({ via, action }) => `${via} ${action}`)).toEqual([
    ...['command account.added', 'command account.added', 'command token.made', 'api role.changed'],
    ...['page ban.imposed', 'page ban.lifted', 'page invitation.made', 'page invitation.revoked'],
    ...['page access.changed', 'page password.linked', 'page quota.changed'],
  ]);
  expect(all[3]).toMatchObject({
    actor: { name: admin.name },
    person: { id: tester.id },
    detail: { from: 'tester', to: 'staff' },
  });
  const stored = JSON.stringify(await database().auditEntry.findMany());
  for (const text of [token, link.split('#')[1], invitation.link.split('#')[1], 'Leaked', 'For Ada', tester.name]) {
    expect(stored).not.toContain(text);
  }
  expect(await entries({ q: tester.email, via: 'page' })).toHaveLength(4);
  const day = all[0].at.toISOString().slice(0, 10);
  expect(await entries({ from: day, to: day })).toContainEqual(all[0]);
  expect(await entries({ to: '2020-01-01' })).toEqual([]);
  const staff = { ...tester, role: 'staff' };
  expect(await kindOf(listAudit(staff, auditQuery.parse({})))).toBe('forbidden');
  expect(await kindOf(exportAudit(staff, {}))).toBe('forbidden');
});

test('a change whose entry cannot be written is not made', async () => {
  const tester = await addMember('tester');
  await database().$executeRaw`CREATE TRIGGER full BEFORE INSERT ON AuditEntry BEGIN SELECT raise(ABORT, 'full'); END`;
  await expect(setRole(OPERATOR, { email: tester.email, role: 'admin' })).rejects.toThrow();
  await database().$executeRaw`DROP TRIGGER full`;
  expect((await database().user.findUnique({ where: { id: tester.id } })).role).toBe('tester');
});

test('the CSV has every entry of the filter, and no name runs as a formula', async () => {
  const staff = await addMember('staff');
  await editOwnAccount(staff, { name: '=1+1' });
  const row = { actorId: staff.id, via: 'page', action: 'site.added', detail: {} };
  await database().auditEntry.createMany({ data: Array.from({ length: 801 }, () => row) });
  let csv = '';
  for await (const piece of await exportAudit(OPERATOR, { action: 'site.added' })) csv += piece;
  const lines = csv.trimEnd().split('\r\n').slice(1);
  expect([lines.length, new Set(lines).size]).toEqual([801, 801]);
  expect(lines[0]).toContain(",'=1+1,page,site.added,");
});

test("an admin sees everyone's tokens with their last use, and revokes them", async () => {
  const [owner, staff] = [await addMember('tester'), await addMember('staff')];
  const token = await addToken(owner, { name: 'Game' });
  const listed = async () => (await listAllTokens(OPERATOR, tokensQuery.parse({ q: owner.email }))).items;
  expect(await listed()).toMatchObject([{ name: 'Game', lastUsedAt: null, owner: { id: owner.id } }]);
  await memberOfToken(token);
  await vi.waitFor(async () => expect((await listed())[0].lastUsedAt).toBeInstanceOf(Date), 10_000);
  const [{ id }] = await listed();
  expect(await kindOf(listAllTokens(staff, tokensQuery.parse({})))).toBe('forbidden');
  expect(await revokeToken(staff, { id })).toBe(false);
  expect(await revokeToken(OPERATOR, { id })).toBe(true);
  expect(await kindOf(memberOfToken(token))).toBe('signedOut');
});
