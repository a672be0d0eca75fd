import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { banPerson } from '@/accounts/bans';
import { invite, revokeInvitation } from '@/accounts/invitations';
import { editOwnAccount, unsubscribe } from '@/accounts/own-account';
import { askForPasswordMail, setPassword } from '@/accounts/passwords';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { HOUR_MS, MINUTE_MS } from '@/platform/days';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { startSmtp } from '@/testing/smtp';
import { addComment } from '@/tracker/add-comment';
import { editTicket, editTickets } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { sendDueMail } from './send-mail';

useDataFolder();
const smtp = await startSmtp();
afterAll(smtp.stop);

let reporter, staff, number;
const file = async (title = 'Pegs flicker') => (await fileTicket(reporter, { type: 'bug', title })).number;
const later = (ms) => new Date(Date.now() + ms);
const tokenIn = ({ text }) => /http\S+#(\S+)\s*(?:$|\n\n[IT])/.exec(text)[1];

async function mailsAfter(ms, address = reporter.email) {
  await sendDueMail(later(ms));
  return smtp.mailsTo(address);
}

beforeEach(async () => {
  process.env.SMTP_URL = smtp.url;
  smtp.refusesWith = undefined;
  [reporter, staff] = await Promise.all(['tester', 'staff'].map(addMember));
  number = await file();
});

test('a burst on one ticket is one mail, and the next joins its thread', async () => {
  await addComment(staff, number, { body: 'Which version?' });
  await editTicket(staff, number, { status: 'needs_info' });
  expect(await mailsAfter(0)).toEqual([]);
  await sendDueMail(later(MINUTE_MS));
  await editTicket(staff, number, { status: 'wont_fix' });

  const [first, second, ...more] = await mailsAfter(MINUTE_MS);
  expect(more).toEqual([]);
  expect(first.text).toContain(
    `${staff.name} commented:\n\n> Which version?\n\n${staff.name} set the status to needs info.`,
  );
  expect(first).toMatchObject({ subject: `[Backplane] Pegs flicker (#${number})`, html: false });
  expect(first.from.value).toEqual([{ name: 'Backplane', address: 'noreply@localhost' }]);
  expect([second.subject, second.references]).toEqual([first.subject, first.inReplyTo]);
  expect(second.messageId).not.toBe(first.messageId);
  expect(smtp.mailsTo(staff.email)).toEqual([]);
});

test('news that never rests is mailed all the same', async () => {
  await addComment(staff, number, { body: 'First' });
  await addComment(staff, number, { body: 'Still typing' }, later(3 * MINUTE_MS));
  expect(await mailsAfter(3 * MINUTE_MS + 1000)).toHaveLength(1);
});

test('a bulk edit is one digest', async () => {
  const numbers = [number, await file(), await file(), await file('The fourth')];
  await editTickets(staff, { numbers, edit: { status: 'fixed' } });
  expect(await mailsAfter(MINUTE_MS)).toMatchObject([
    { subject: '[Backplane] News of 4 tickets', text: expect.stringContaining('The fourth') },
  ]);
});

test("a user's text stays text", async () => {
  const odd = await file('Ärger 漢字\r\nBcc: other@example.com =?utf-8?q?x=0Ay?=');
  await addComment(staff, odd, { body: '<b>bold</b>\n.\n-- \nNot the footer' });
  const [mail] = await mailsAfter(MINUTE_MS);
  expect(mail.recipients).toEqual([reporter.email]);
  expect(mail.subject).toMatch(/^\[Backplane] Ärger 漢字 Bcc: .*x=0Ay\?= \(#\d+\)$/);
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.text).toContain('> <b>bold</b>\n> .\n> -- \n> Not the footer');
});

test('access, the switch and bans count at the moment of sending', async () => {
  const [excluded, silent, banned] = await Promise.all(['tester', 'tester', 'tester'].map(addMember));
  const open = await file();
  await addComment(excluded, number, { body: 'Following' });
  for (const member of [silent, banned]) await addComment(member, open, { body: 'Following' });
  for (const each of [number, open]) await addComment(staff, each, { body: 'A reply' });
  await addComment(staff, open, { body: 'Between us', private: true });
  await editTicket(reporter, number, { private: true });
  await editOwnAccount(silent, { wantsMail: false });
  await banPerson(staff, banned.id, { reason: 'Spam' });

  const mails = await mailsAfter(MINUTE_MS);
  expect(mails).toHaveLength(2);
  expect(mails.map(({ text }) => text).join()).not.toContain('Between us');
  expect([excluded, silent, banned].flatMap(({ email }) => smtp.mailsTo(email))).toEqual([]);
  expect(await database().notification.count({ where: { mailDueAt: { not: null } } })).toBe(0);
});

test('a mail outlasts a server that is down or busy, and one that is refused for good is dropped', async () => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  const stopped = await startSmtp();
  await stopped.stop();
  await addComment(staff, number, { body: 'Patience' });
  process.env.SMTP_URL = stopped.url;
  expect(await mailsAfter(MINUTE_MS)).toEqual([]);
  process.env.SMTP_URL = smtp.url;
  smtp.refusesWith = 451;
  expect(await mailsAfter(5 * MINUTE_MS)).toEqual([]);
  smtp.refusesWith = undefined;
  expect(await mailsAfter(5 * MINUTE_MS)).toEqual([]);
  expect(await mailsAfter(HOUR_MS)).toHaveLength(1);

  await addComment(staff, number, { body: 'To no such mailbox' });
  smtp.refusesWith = 550;
  await sendDueMail(later(MINUTE_MS));
  smtp.refusesWith = undefined;
  expect(await mailsAfter(HOUR_MS)).toHaveLength(1);
  expect(log.mock.calls.map(([line]) => /tried again|given up/.exec(line)[0])).toEqual([
    'tried again',
    'tried again',
    'given up',
  ]);
  log.mockRestore();
});

test('the unsubscribe link stops mail, until mail is switched on again', async () => {
  await addComment(staff, number, { body: 'One' });
  const [mail] = await mailsAfter(MINUTE_MS);
  const token = tokenIn(mail);
  expect(mail.headers.get('list').unsubscribe.url).toContain(`?token=${token}`);
  await expect(unsubscribe(token.replace(reporter.id, staff.id))).rejects.toThrow('expired');
  await unsubscribe(token);
  await addComment(staff, number, { body: 'Two' });
  await editOwnAccount(reporter, { wantsMail: true });
  await expect(unsubscribe(token)).rejects.toThrow('expired');
  expect(await mailsAfter(MINUTE_MS)).toHaveLength(1);
});

describe('a password reset', () => {
  const ask = (email) => askForPasswordMail(new Headers(), { email });
  const password = 'a long enough password';

  test('answers alike for any address, and mails only an account', async () => {
    await editOwnAccount(reporter, { wantsMail: false });
    for (const email of [reporter.email, 'nobody@example.com']) {
      const answers = [];
      for (let i = 0; i < 4; i++) answers.push(await ask(email).catch(({ kind }) => kind));
      expect(answers).toEqual([undefined, undefined, undefined, 'tooOften']);
    }
    expect(await mailsAfter(0)).toHaveLength(1);
    expect(smtp.mailsTo('nobody@example.com')).toEqual([]);
  });

  test('works once, and voids the other links', async () => {
    await ask(reporter.email);
    await sendDueMail();
    await ask(reporter.email);
    const [first, second] = (await mailsAfter(0)).map(tokenIn);
    await setPassword({ token: first, password });
    for (const token of [first, second])
      await expect(setPassword({ token, password })).rejects.toThrow('has been used');
  });

  test('is refused without a mail server, and nothing waits', async () => {
    delete process.env.SMTP_URL;
    await expect(ask(reporter.email)).rejects.toThrow('SMTP_URL');
    expect(await database().accountMail.count()).toBe(0);
  });
});

test('an invitation is mailed, unless it was revoked first', async () => {
  const { link } = await invite(OPERATOR, { email: 'guest@example.com' });
  await revokeInvitation(OPERATOR, (await invite(OPERATOR, { email: 'mistake@example.com' })).id);
  expect(await mailsAfter(0, 'guest@example.com')).toMatchObject([{ text: expect.stringContaining(link) }]);
  expect(smtp.mailsTo('mistake@example.com')).toEqual([]);
});

test('a wrong SMTP_URL is named without its password', async () => {
  process.env.SMTP_URL = 'imap://me:hunter2@127.0.0.1';
  const { message } = await sendDueMail().catch((error) => error);
  expect(message).toMatch(/^SMTP_URL must/);
  expect(message).not.toContain('hunter2');
});
