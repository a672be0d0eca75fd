import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { processWide } from '@/platform/process-wide';
import { settings } from '@/platform/settings';
import { fileTicket } from '@/tracker/file-ticket';
import { eventsNear } from './event-timeline';
import { openIncident } from './incidents';
import { eventLine, moment, outageWording } from './traffic-wording';

const LONGEST_NAME = 100;

/** A ticket is filed in a transaction of its own, so two clicks at once take turns here. */
const turns = processWide('incident tickets', () => ({ last: Promise.resolve() as Promise<unknown> }));

async function fileOnce(member: Member, input: unknown): Promise<number> {
  const { id, outage, ticketNumber } = await openIncident(input);
  if (ticketNumber !== null && (await database().ticket.count({ where: { number: ticketNumber } })))
    return ticketNumber;
  const { name, text, path } = outageWording(outage);
  const facts = [
    `What: ${name}`,
    ...(outage.router ? [`Router: ${outage.router}`] : []),
    ...(await eventsNear(outage)).map(eventLine),
  ];
  // Indented as code, since a client chooses the host and an "@" would mention someone.
  const block = facts.map((fact) => `    ${fact.replace(/\s/g, ' ')}`).join('\n');
  const { number } = await fileTicket(member, {
    title: `Outage of ${name.slice(0, LONGEST_NAME)} at ${moment(outage.from)}`,
    body: `${text}\n\n${block}\n\n[Its traffic](${settings.origin}${path})`,
    type: 'bug',
    private: true,
  });
  await database().incident.update({ where: { id }, data: { ticketNumber: number } });
  return number;
}

/** The number of an outage's ticket, which is filed the first time. It is private, since it names hosts. */
export async function ticketForIncident(viewer: Viewer, input: unknown): Promise<number> {
  const member = requireRole(viewer, 'staff');
  const filing = turns.get().last.then(() => fileOnce(member, input));
  turns.get().last = filing.catch(() => {});
  return filing;
}
