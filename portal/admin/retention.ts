import { z } from 'zod';
import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { isMongoAway, whileMongoAnswers } from '@/ingest/format/collections';
import { countExpiring, expireRequests } from '@/ingest/retention';
import { MOST_DAYS, retentionDays } from '@/ingest/retention-days';
import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';

const days = z.int().min(1).max(MOST_DAYS);

export const retentionSchema = z.object({
  days: days.nullable().describe('Null keeps requests for good'),
  isFixed: z.boolean().describe('Whether BACKPLANE_RETENTION_DAYS sets it, which wins'),
});
export type Retention = z.output<typeof retentionSchema>;

export const previewQuery = z.object({ days: z.coerce.number().pipe(days) });
export const previewSchema = z.object({
  before: z.date().describe('Requests that began earlier would be removed'),
  requests: z.int(),
});

export const retentionEdit = z.strictObject({
  days: retentionSchema.shape.days,
  confirm: z.boolean().default(false).describe('Needed if stored requests would be removed'),
});

/** Anyone may know it: the privacy page tells it. */
export function retention(): Retention {
  const fixed = retentionDays();
  const days = fixed ?? readRows<{ days: number }>('SELECT days FROM Retention')[0]?.days ?? null;
  return { days, isFixed: fixed !== undefined };
}

export const applyRetention = (now = new Date()) => expireRequests(now, retention().days ?? undefined);

export async function previewRetention(viewer: Viewer, input: unknown): Promise<z.output<typeof previewSchema>> {
  requireRole(viewer, 'admin');
  return whileMongoAnswers(() => countExpiring(parseInput(previewQuery, input).days));
}

/** Removes what is past the new limit before it answers. */
export async function setRetention(viewer: Viewer, input: unknown): Promise<Retention> {
  const admin = requireRole(viewer, 'admin');
  const { days, confirm } = parseInput(retentionEdit, input);
  const before = retention();
  if (before.isFixed) throw new Refusal('invalid', 'BACKPLANE_RETENTION_DAYS sets the retention. Unset it first.');
  const requests = days === null ? 0 : (await previewRetention(admin, { days })).requests;
  if (requests > 0 && !confirm) {
    throw new Refusal('invalid', `Requests that this removes for good: ${requests}. Send "confirm": true to go ahead.`);
  }
  if (days === before.days) return before;
  await database().$transaction(async (transaction) => {
    await transaction.retention.deleteMany();
    if (days !== null) await transaction.retention.create({ data: { id: 1, days } });
    await audit(transaction, admin, 'retention.changed', { detail: { from: before.days, to: days, requests } });
  });
  await applyRetention().catch((error: unknown) => {
    // The setting holds, and the hourly job catches up.
    if (!isMongoAway(error)) throw error;
  });
  return retention();
}
