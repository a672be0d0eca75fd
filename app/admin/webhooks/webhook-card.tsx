import { useTranslations } from 'next-intl';
import type { Webhook } from '@/portal/webhooks';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Time } from '@/ui/time';
import { removeWebhookAction, testWebhookAction } from './actions';

const TONES = { waiting: 'amber', delivered: 'green', failed: 'signal' } as const;

export function WebhookCard({ id, origin, shape, topics, allowPrivateAddress, deliveries }: Webhook) {
  const t = useTranslations('webhooks');
  return (
    <Card flush title={<span className="font-mono wrap-anywhere">{origin}/…</span>} aside={t(`shapes.${shape}`)}>
      <div className="flex flex-wrap gap-1.5 px-4 py-3">
        {topics.map((topic) => (
          <Badge key={topic}>{t(`topic.${topic}`)}</Badge>
        ))}
        {allowPrivateAddress && <Badge tone="amber">{t('private')}</Badge>}
      </div>
      <ul className="divide-y border-y">
        {deliveries.length === 0 && <li className="px-4 py-2.5 text-muted">{t('noDeliveries')}</li>}
        {deliveries.map(({ id, topic, createdAt, state, failure, attempts }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
            <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>
            <span className="grow font-mono text-xs">{topic}</span>
            <span className="text-muted">
              <Time at={createdAt} withClock />
            </span>
            {failure && (
              <p className="basis-full text-xs text-muted wrap-anywhere">{t('failure', { failure, attempts })}</p>
            )}
          </li>
        ))}
      </ul>
      <div className="flex items-start justify-between gap-3 px-4 py-3">
        <Form action={testWebhookAction} className="flex min-w-0 flex-col items-start gap-3">
          <input type="hidden" name="id" value={id} />
          <SubmitButton variant="plain">{t('test')}</SubmitButton>
        </Form>
        <Form action={removeWebhookAction} confirmation={t('confirmRemove', { origin })}>
          <input type="hidden" name="id" value={id} />
          <SubmitButton variant="quiet">{t('remove')}</SubmitButton>
        </Form>
      </div>
    </Card>
  );
}
