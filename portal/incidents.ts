import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import type { Outage } from '@/analytics/status/figures';
import { outagesOf } from '@/analytics/status/find-outages';
import { subjectOf } from '@/analytics/status/subject';
import { database } from '@/platform/database/client';
import { paragraphs, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';

/** Names an outage by what was down and a moment of it. */
const incidentInput = z.object({ subject: z.string().min(1).max(1000), at: z.iso.datetime() });

/** An outage can be reached by its host, by its router or by both. */
function isNameOf(outage: Outage, key: string): boolean {
  const { host, router } = subjectOf(key);
  return key === outage.subject || ((!host || host === outage.host) && (router ?? outage.router) === outage.router);
}

/** Gives what staff have added to each of these outages. One that swallowed another has the additions of both. */
export async function recordsOf(outages: Outage[]) {
  const from = outages.map((outage) => outage.from).sort()[0];
  const rows = from
    ? await database().incident.findMany({ where: { at: { gte: from } }, include: { notes: true } })
    : [];
  return (outage: Outage) => {
    const [from, to] = [new Date(outage.from), new Date(outage.to)];
    const same = rows.filter(({ subject, at }) => at >= from && at <= to && isNameOf(outage, subject));
    // A note speaks of one public service, but one ticket does for all.
    const own = same.filter(({ subject }) => subject === outage.subject);
    return {
      id: own[0]?.id,
      ticketNumber: same.find((row) => row.ticketNumber !== null)?.ticketNumber ?? null,
      notes: own.flatMap((row) => row.notes).sort((a, b) => b.id - a.id),
    };
  };
}

/** The outage that `input` names, with a record to add to. */
export async function openIncident(input: unknown) {
  const { subject, at } = parseInput(incidentInput, input);
  const [outage] = await outagesOf(subjectOf(subject), { fromMs: Date.parse(at), toMs: Date.parse(at) + 1 });
  if (!outage) throw new Refusal('notFound', 'The traffic shows no outage at that time.');
  const { id, ticketNumber } = (await recordsOf([outage]))(outage);
  // Late lines can move an outage's edges, but hardly past its middle.
  const data = { subject: outage.subject, at: new Date((Date.parse(outage.from) + Date.parse(outage.to)) / 2) };
  return { outage, ticketNumber, id: id ?? (await database().incident.create({ data })).id };
}

const noteInput = z.object({ text: paragraphs(5000).trim().min(1) });

/** The note is public. */
export async function addIncidentNote(viewer: Viewer, input: unknown, now = new Date()): Promise<void> {
  requireRole(viewer, 'staff');
  const { text } = parseInput(noteInput, input);
  const { id } = await openIncident(input);
  await database().incidentNote.create({ data: { incidentId: id, text, createdAt: now } });
}

export async function deleteIncidentNote(viewer: Viewer, input: unknown): Promise<void> {
  requireRole(viewer, 'staff');
  await database().incidentNote.deleteMany({ where: parseInput(z.object({ id: z.coerce.number().int() }), input) });
}
