import type { Prisma, Release } from '@/platform/database/generated/client';
import { bodyOf, type WebhookMessage } from '@/platform/webhooks/message';
import { queueWebhooks } from '@/platform/webhooks/queue';
import { STRANGER } from '@/tracker/visibility';
import { changelogText, entriesOf, isFixed } from './changelog';
import { releasePath } from './path';

const SUBJECT = 'release:';

async function messageOf(transaction: Prisma.TransactionClient, release: Release): Promise<WebhookMessage> {
  const { version, notes, releasedAt } = release;
  const changelog = (await entriesOf(STRANGER, version, transaction)).filter(isFixed);
  return {
    topic: 'release',
    title: `Version ${version} is released`,
    text: changelogText(notes, changelog),
    path: releasePath(version),
    data: { version, releasedAt, notes, changelog },
  };
}

export async function announce(transaction: Prisma.TransactionClient, release: Release, at: Date): Promise<void> {
  const message = await messageOf(transaction, release);
  await queueWebhooks(transaction, { ...message, subject: SUBJECT + release.version }, at);
}

/** An announcement that is still waiting may name a ticket that has stopped being public. */
export async function rewordAnnouncements(transaction: Prisma.TransactionClient): Promise<void> {
  const waiting = await transaction.webhookDelivery.findMany({
    where: { topic: 'release', dueAt: { not: null } },
    select: { id: true, subject: true, createdAt: true, webhook: { select: { shape: true } } },
  });
  for (const { id, subject, createdAt, webhook } of waiting) {
    const release = await transaction.release.findUniqueOrThrow({ where: { version: subject?.slice(SUBJECT.length) } });
    const body = bodyOf(await messageOf(transaction, release), webhook.shape, createdAt);
    await transaction.webhookDelivery.update({ where: { id }, data: { body } });
  }
}
