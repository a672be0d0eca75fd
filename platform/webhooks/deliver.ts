import { database } from '@/platform/database/client';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { type Endpoint, post } from './post';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = HOUR_MS;
const GIVE_UP_MS = 3 * DAY_MS;
const KEEP_MS = 30 * DAY_MS;
/** So that a long queue does not keep the other webhooks waiting for their next turn. */
const MESSAGES_A_TURN = 50;

type Clock = () => Date;

/** Oldest first, and none past one that must wait, so that messages arrive in order and a dead server is asked once. */
async function deliverTo(webhook: Endpoint & { id: number }, clock: Clock): Promise<void> {
  for (let sent = 0; sent < MESSAGES_A_TURN; sent++) {
    const next = await database().webhookDelivery.findFirst({
      where: { webhookId: webhook.id, dueAt: { not: null } },
      orderBy: { number: 'asc' },
    });
    const now = clock();
    if (!next?.dueAt || next.dueAt > now) return;
    const failure = await post(webhook, next.id, next.body, now);
    const waitMs = Math.min(failure?.retryAfterMs ?? FIRST_RETRY_MS * 4 ** next.attempts, LONGEST_RETRY_MS);
    const isOver = !failure || failure.final || +now - +next.createdAt > GIVE_UP_MS;
    await database().webhookDelivery.updateMany({
      where: { id: next.id },
      data: {
        attempts: next.attempts + 1,
        failure: failure?.cause ?? null,
        // What was public when it was sent may not stay so, and is of no more use here.
        ...(isOver ? { dueAt: null, body: '' } : { dueAt: new Date(+now + waitMs) }),
      },
    });
  }
}

export async function deliverDueWebhooks(clock: Clock = () => new Date()): Promise<void> {
  const webhooks = await database().webhook.findMany({ where: { deliveries: { some: { dueAt: { lte: clock() } } } } });
  await Promise.all(webhooks.map((webhook) => deliverTo(webhook, clock)));
}

export async function forgetOldDeliveries(now = new Date()): Promise<void> {
  await database().webhookDelivery.deleteMany({ where: { dueAt: null, createdAt: { lt: new Date(+now - KEEP_MS) } } });
}
