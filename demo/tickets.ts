// Generated accounts and tickets. The same every time, apart from their dates, which end now.

import { addPerson, findPerson } from '@/accounts/people';
import { type Member, OPERATOR, type Role } from '@/accounts/viewer';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { addComment } from '@/tracker/add-comment';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import type { Ticket } from '@/tracker/schemas';
import { STATUSES } from '@/tracker/vocabulary';
import { setVote } from '@/tracker/votes';
import { seededRandom } from './random';

const TICKETS = 140;

const PARTS = [
  'Relay',
  'Delayer',
  'D Latch',
  'Panel Display',
  'Singer',
  'Through Peg',
  'Socket',
  'Oracle',
  'Mount',
  'Fast Buffer',
  'Drum',
];
const FAULTS = [
  'keeps its old state',
  'loses its wires',
  'flickers',
  'turns invisible',
  'is one tick late',
  'throws an error',
];
const OCCASIONS = [
  'after undo',
  'when its board is cloned',
  'after loading a save',
  'at 10,000 ticks a second',
  'in multiplayer',
  'when placed upside down',
];
const WISHES = [
  'Copy the settings of the PART with one key',
  'Edit many PARTs at once',
  'Show the PART’s state in its tooltip',
  'Let the PART be recoloured',
  'Search the world for every PART',
];
const OPINIONS = [
  'The PART is hard to understand at first',
  'The new PART model looks great',
  'The PART menu needs too many clicks',
];
const REPLIES = [
  'This happens to me too, on Linux.',
  'Could you attach the save, and say which mods you use?',
  'Still there in **0.92.3**.',
  'Picking it up and placing it again helps for now.',
];

const VERSIONS = ['0.92.1', '0.92.2', '0.92.3'];
export const RELEASED_DAYS_AGO = new Map([
  ['0.92.2', 34],
  ['0.92.3', 19],
  ['0.92.4', 5],
]);
const LABELS = ['simulation', 'building', 'multiplayer', 'interface', 'saves', 'performance'];

const random = seededRandom(1);
const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)]!;

function draft() {
  const part = pick(PARTS);
  const chance = random();
  if (chance < 0.1)
    return { type: 'feedback', title: pick(OPINIONS).replace('PART', part), body: 'From my first week in the beta.' };
  if (chance < 0.32)
    return {
      type: 'feature',
      title: pick(WISHES).replace('PART', part),
      body: 'It would save a lot of time on **large boards**.',
    };
  const [fault, occasion] = [pick(FAULTS), pick(OCCASIONS)];
  const steps = `### Steps\n1. Place one **${part}** and wire it to a switch.\n2. Watch it ${occasion}.\n\nIt ${fault}.`;
  const log = `NullReferenceException: Object reference not set to an instance of an object\n  at Example.${part.replaceAll(' ', '')}.Update ()`;
  const body = `${steps} Seen on ${pick(['Windows', 'Linux', 'macOS'])}.\n\n\`\`\`\n${log}\n\`\`\``;
  return {
    type: 'bug',
    title: `${part} ${fault} ${occasion}`,
    body,
    private: chance > 0.96,
    affectedVersions: [pick(VERSIONS)],
  };
}

const nextVersion = (at: Date) =>
  [...RELEASED_DAYS_AGO].find(([, days]) => +at < Date.now() - days * DAY_MS)?.[0] ?? '0.93';

function triageOf(team: Member[], earlier: number[], at: Date) {
  const status = pick(STATUSES.slice(1));
  const isTaken = status === 'in_progress' || status === 'fixed';
  const priority = pick([0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5]);
  const labels = [pick(LABELS), pick(LABELS)].slice(pick([0, 1, 1]));
  if (status === 'duplicate') return earlier.length > 0 ? { duplicateOf: pick(earlier) } : { priority };
  return {
    ...{ status, priority, labels },
    ...(isTaken && { assigneeId: pick(team).id }),
    ...(status === 'fixed' && { fixedVersion: nextVersion(at) }),
  };
}

/** Found again if an earlier run was cut short. */
function demoAccount(role: Role, handle: string): Promise<Member> {
  const email = `${handle}@example.com`;
  return findPerson(OPERATOR, email).catch(() => addPerson(OPERATOR, { email, role }));
}

export const DEMO_ADMIN = 'demo-admin@example.com';

export async function fillTickets(): Promise<void> {
  const team = [await demoAccount('admin', 'demo-admin'), await demoAccount('staff', 'demo-staff')];
  const testers: Member[] = [];
  for (let count = 1; count <= 8; count++) testers.push(await demoAccount('tester', `demo-tester-${count}`));

  const filed: Ticket[] = [];
  for (let left = TICKETS; left > 0; left--) {
    const filedAt = Date.now() - (left + random()) * 9 * HOUR_MS;
    const after = (hours: number) => new Date(filedAt + hours * HOUR_MS);
    const ticket = await fileTicket(pick(testers), { ...draft(), draftKey: `demo ${left}` }, after(0));
    const part = PARTS.find((name) => ticket.title.includes(name)) ?? '';
    const alike = filed
      .filter(({ type, title }) => type === ticket.type && title.includes(part))
      .map(({ number }) => number);
    if (left > 4 && random() < 0.97) {
      const at = after(2 + random() ** 3 * Math.min(left - 1, 30) * 9);
      await editTicket(pick(team), ticket.number, triageOf(team, alike, at), at);
    }
    if (!ticket.private) filed.push(ticket);
    const voters = ticket.private ? [] : testers.slice(0, Math.floor(random() ** 4 * (testers.length + 1)));
    for (const voter of voters) await setVote(voter, ticket.number, true, after(3));
    if (alike.length > 0 && random() < 0.2) {
      const body = `@${pick(team).name}, is this related to #${pick(alike)}?`;
      await addComment(pick(team), ticket.number, { body, draftKey: 'demo' }, after(8));
    }
    for (const [index, body] of REPLIES.entries()) {
      if (ticket.type !== 'bug' || ticket.private || random() > 0.35) continue;
      const author = body.endsWith('?') ? pick(team) : pick(testers);
      await addComment(author, ticket.number, { body, draftKey: 'demo' }, after(1 + 2 * index));
    }
  }
}
