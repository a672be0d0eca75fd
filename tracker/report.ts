import type { Happening } from './events';
import { notify } from './notifications/notify';
import { queueTicketWebhooks } from './notifications/webhooks';
import { type Audience, recordPulse } from './pulses';
import type { Write } from './write';

/** Every write ends here, inside its transaction and after its rows are written, to tell those who act on it. */
export async function report({ transaction, actor, at }: Write, happening: Happening, audience?: Audience) {
  const event = { ...happening, actor, at };
  await recordPulse(transaction, event.ticketNumber, audience);
  if (event.kind === 'voted') return;
  await notify(transaction, event);
  await queueTicketWebhooks(transaction, event);
}
