import type { Prisma } from '@/platform/database/generated/client';
import { bodyOf, type WebhookMessage } from './message';

/**
 * Queues a message for each webhook that takes its topic. Pass the transaction of the change that it tells of, so that
 * both are stored or neither. `subject` names what it is about, such as `ticket:12`.
 */
export async function queueWebhooks(
  client: Prisma.TransactionClient,
  message: WebhookMessage & { subject?: string },
  now = new Date(),
): Promise<void> {
  const { topic, subject } = message;
  const webhooks = await client.webhook.findMany({ select: { id: true, shape: true, topics: true } });
  const data = webhooks
    .filter(({ topics }) => topics.split(',').includes(topic))
    .map(({ id, shape }) => ({
      webhookId: id,
      topic,
      subject,
      body: bodyOf(message, shape, now),
      createdAt: now,
      dueAt: now,
    }));
  if (data.length > 0) await client.webhookDelivery.createMany({ data });
}

/** Drops what is still waiting about a subject that is no longer public. */
export async function withdrawWebhooks(client: Prisma.TransactionClient, subject: string): Promise<void> {
  await client.webhookDelivery.deleteMany({ where: { subject, dueAt: { not: null } } });
}
