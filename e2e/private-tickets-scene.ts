// A public tracker, and the secrets that are then planted in it.
import { addAccount, PASSWORD } from './portal';
import { callerAt, formOf } from './portal-calls';

export const TICKETS = { open: 1, duplicate: 2, shipped: 3, private: 4, merged: 5, fix: 6, hidden: 7 };
export const RELEASE = '1.0';
export const PUBLIC_TITLE = 'Relay stays closed';

const TEAM = ['staff', 'admin'];

/** Who may see each secret. */
export const READERS = {
  private: ['reporter', 'assignee', ...TEAM],
  merged: ['reporter', ...TEAM],
  fix: ['reporter', ...TEAM],
  hidden: TEAM,
  comment: ['reporter', ...TEAM],
  note: TEAM,
  spam: TEAM,
  file: ['reporter', ...TEAM],
  upload: ['reporter'],
};

/** A word that is written in one place of one secret, and nowhere else. */
export const canary = (secret, place) => `zq${secret}0${place}`;
export const CANARY = new RegExp(`zq(${Object.keys(READERS).join('|')})0[a-z]+`, 'g');

const stack = (message, method) => `KeyNotFoundException: ${message}\n  at LogicWorld.Wires.${method} ()`;
export const SHARED_CRASH = stack('No such peg', 'Rewire');
export const crashOf = (secret) => stack('Gone', canary(secret, 'stack'));

async function addPeople(portal) {
  const people = { visitor: callerAt(portal.url), admin: callerAt(portal.url) };
  const token = (await addAccount(portal, 'admin')).passwordPath.split('#')[1];
  await people.admin.act('setPasswordAction', [{}, formOf({ token, password: PASSWORD })]);
  for (const name of ['other', 'former', 'banned', 'reporter', 'assignee', 'staff']) {
    people[name] = callerAt(portal.url);
    await people[name].act('signUpAction', [{}, formOf({ name, email: `${name}@example.com`, password: PASSWORD })]);
  }
  for (const person of Object.values(people).slice(1)) Object.assign(person, await person.api('GET', '/people/me'));
  await people.admin.api('PATCH', `/people/${people.staff.id}`, { role: 'staff' });
  return people;
}

export async function setScene(portal, webhookUrl) {
  const people = await addPeople(portal);
  const { admin, staff, reporter, other, former, assignee, banned } = people;
  for (const shape of ['json', 'discord']) {
    const topics = ['ticket.filed', 'ticket.changed', 'ticket.commented', 'release'];
    await admin.api('POST', '/webhooks', { url: webhookUrl, shape, topics, allowPrivateAddress: true });
  }
  await staff.api('POST', '/releases', { version: RELEASE });
  const body = `Like #${TICKETS.private}\n\n${SHARED_CRASH}`;
  await reporter.api('POST', '/tickets', { type: 'bug', title: PUBLIC_TITLE, body, affectedVersions: ['0.9'] });
  await former.api('POST', '/tickets', { type: 'bug', title: `${PUBLIC_TITLE} again` });
  await other.api('POST', '/tickets', { type: 'feature', title: 'Relay in more colours' });
  await staff.api('PATCH', `/tickets/${TICKETS.duplicate}`, { status: 'duplicate' });
  await staff.api('PATCH', `/tickets/${TICKETS.shipped}`, { status: 'fixed', fixedVersion: RELEASE, labels: ['ui'] });
  for (const person of [other, former, assignee, banned]) {
    await person.api('POST', `/tickets/${TICKETS.open}/me-too`, {});
  }
  return people;
}

/** Returns the canaries that it wrote, and the ids of each secret's file and comment. */
export async function plantSecrets({ reporter, staff, former, assignee, banned }) {
  const planted = { canaries: new Set(), files: {}, comments: {} };
  function word(secret, place) {
    planted.canaries.add(canary(secret, place));
    return canary(secret, place);
  }
  const textOf = (secret, place = 'body') =>
    `${word(secret, place)} relay, see #${TICKETS.open} and #${TICKETS.shipped}, @other @former @banned @assignee @staff`;
  async function upload(secret, person = reporter) {
    const log = `<svg onload="alert(1)"/> ${word(secret, 'log')}\n${SHARED_CRASH}\n\n${crashOf(secret)}`;
    const form = formOf({ file: new File([log], `${word(secret, 'name')}.html`) });
    planted.files[secret] = (await person.api('POST', '/attachments', form)).items[0].id;
    if (secret !== 'upload') word(secret, 'stack');
    return [planted.files[secret]];
  }
  const edit = (ticket, fields) => staff.api('PATCH', `/tickets/${TICKETS[ticket]}`, fields);

  // Those who lose their access do so before the words are written, so that no mail to them can fairly hold one.
  const secrets = ['private', 'merged', 'fix', 'hidden'];
  for (const secret of secrets) {
    await reporter.api('POST', '/tickets', {
      type: secret === 'merged' ? 'bug' : 'feature',
      title: 'x',
      private: true,
    });
  }
  await edit('private', { assigneeId: former.id });
  await edit('private', { assigneeId: assignee.id });
  await edit('merged', { assigneeId: banned.id });
  await staff.api('PUT', `/people/${banned.id}/ban`, { reason: 'Rude' });

  for (const secret of secrets) {
    const path = `/tickets/${TICKETS[secret]}`;
    await reporter.api('PATCH', path, {
      title: `${PUBLIC_TITLE} ${word(secret, 'title')}`,
      body: `${textOf(secret)}\n\n${SHARED_CRASH}`,
      affectedVersions: [`0.8-${word(secret, 'version')}`],
      attachments: await upload(secret),
    });
    await edit(secret, { labels: ['ui', word(secret, 'label')], priority: 5, hidden: secret === 'hidden' });
    planted.comments[secret] = (await staff.api('POST', `${path}/comments`, { body: textOf(secret, 'reply') })).id;
  }
  await edit('private', { status: 'in_progress', fixedVersion: `0.7-${word('private', 'fixed')}` });
  await edit('fix', { status: 'fixed', fixedVersion: RELEASE });
  await edit('hidden', { private: false, status: 'fixed', fixedVersion: RELEASE });
  await edit('merged', { duplicateOf: TICKETS.open });
  await edit('duplicate', { duplicateOf: TICKETS.private });

  const comments = `/tickets/${TICKETS.open}/comments`;
  for (const [secret, person] of Object.entries({ comment: reporter, note: staff, spam: reporter })) {
    const comment = { body: textOf(secret, 'draft'), private: true, attachments: await upload(secret, person) };
    const { id } = await person.api('POST', comments, comment);
    await person.api('PATCH', `${comments}/${id}`, { body: `${textOf(secret)}\n\n${SHARED_CRASH}` });
    planted.comments[secret] = id;
  }
  await staff.api('PATCH', `${comments}/${planted.comments.spam}`, { hidden: true });

  const attachments = await upload('file');
  await reporter.api('PATCH', `/attachments/${attachments[0]}`, { private: true });
  await reporter.api('PATCH', `/tickets/${TICKETS.open}`, { attachments });
  await staff.api('PATCH', `/attachments/${planted.files.note}`, { private: true });
  await upload('upload');
  return planted;
}
