import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { bodyOf } from '@/platform/webhooks/message';
import { post } from '@/platform/webhooks/post';
import { SHAPES, TOPICS } from '@/platform/webhooks/topics';

const MOST_WEBHOOKS = 20;
const SHOWN_DELIVERIES = 5;

export const newWebhook = z.strictObject({
  url: z.url({ protocol: /^https?$/, normalize: true, error: 'must be an http or https address' }).max(2000),
  shape: z.enum(SHAPES).default('json'),
  topics: z.array(z.enum(TOPICS)).min(1, 'needs at least one topic'),
  allowPrivateAddress: z.boolean().default(false).describe('Whether it may reach loopback and private networks'),
});

export const webhook = z.object({
  id: z.int(),
  origin: z.string().describe("The start of its address. The rest is a secret, as Discord's is"),
  ...newWebhook.omit({ url: true }).shape,
  deliveries: z
    .array(
      z.object({
        id: z.string(),
        topic: z.string(),
        createdAt: z.date(),
        attempts: z.int(),
        state: z.enum(['waiting', 'delivered', 'failed']),
        failure: z.string().nullable(),
      }),
    )
    .describe('The newest few'),
});
export type Webhook = z.output<typeof webhook>;

export const addedWebhook = z.object({ id: z.int(), secret: z.string().describe('Signs its messages. Shown once') });

export async function addWebhook(viewer: Viewer, input: unknown): Promise<z.output<typeof addedWebhook>> {
  const admin = requireRole(viewer, 'admin');
  const { topics, ...given } = parseInput(newWebhook, input);
  if ((await database().webhook.count()) >= MOST_WEBHOOKS) {
    throw new Refusal('tooLarge', `There may be ${MOST_WEBHOOKS} webhooks. Remove one first.`);
  }
  const data = { ...given, topics: [...new Set(topics)].join(), secret: `whsec_${randomBytes(32).toString('base64')}` };
  return database().$transaction(async (transaction) => {
    const added = await transaction.webhook.create({ data, select: { id: true, secret: true } });
    const detail = { topics: data.topics, allowPrivateAddress: data.allowPrivateAddress };
    await audit(transaction, admin, 'webhook.added', { subject: String(added.id), detail });
    return added;
  });
}

export async function listWebhooks(viewer: Viewer): Promise<Webhook[]> {
  requireRole(viewer, 'admin');
  const rows = await database().webhook.findMany({ orderBy: { id: 'asc' } });
  return Promise.all(
    rows.map(async (row) => {
      const deliveries = await database().webhookDelivery.findMany({
        where: { webhookId: row.id },
        orderBy: { number: 'desc' },
        take: SHOWN_DELIVERIES,
      });
      // Parsing leaves out the address, the secret and the bodies.
      return webhook.parse({
        ...row,
        origin: new URL(row.url).origin,
        topics: row.topics.split(','),
        deliveries: deliveries.map((delivery) => ({
          ...delivery,
          state: delivery.dueAt ? 'waiting' : delivery.failure ? 'failed' : 'delivered',
        })),
      });
    }),
  );
}

async function findWebhook(viewer: Viewer, id: unknown) {
  requireRole(viewer, 'admin');
  const found = /^\d{1,9}$/.test(String(id)) && (await database().webhook.findUnique({ where: { id: Number(id) } }));
  if (!found) throw new Refusal('notFound', 'There is no such webhook.');
  return found;
}

export async function removeWebhook(viewer: Viewer, id: unknown): Promise<void> {
  const admin = requireRole(viewer, 'admin');
  const found = await findWebhook(admin, id);
  await database().$transaction(async (transaction) => {
    const { count } = await transaction.webhook.deleteMany({ where: { id: found.id } });
    if (count > 0) await audit(transaction, admin, 'webhook.removed', { subject: String(found.id) });
  });
}

/** Sends a message now, and refuses with the cause if it does not arrive. */
export async function testWebhook(viewer: Viewer, id: unknown, now = new Date()): Promise<void> {
  const found = await findWebhook(viewer, id);
  const body = bodyOf({ topic: 'test', title: 'Backplane can reach this webhook', path: '/' }, found.shape, now);
  const failure = await post(found, randomUUID(), body, now);
  if (failure) throw new Refusal('unavailable', `The message did not arrive. ${failure.cause}.`);
}
