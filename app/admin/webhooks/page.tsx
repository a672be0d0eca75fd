import { Webhook } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { AdminTabs } from '@/app/admin/tabs';
import { TOPICS } from '@/platform/webhooks/topics';
import { listWebhooks } from '@/portal/webhooks';
import { Card } from '@/ui/card';
import { Labelled, Select } from '@/ui/controls';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { EmptyState, Page } from '@/ui/page';
import { addWebhookAction } from './actions';
import { WebhookCard } from './webhook-card';

export const generateMetadata = pageTitle('webhooks.title');

export default async function Webhooks() {
  const webhooks = await listWebhooks(await pageMember('admin', '/admin/webhooks'));
  const t = await getTranslations('webhooks');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <AdminTabs current="webhooks" />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <div className="flex min-w-0 flex-col gap-4">
          {webhooks.length === 0 && (
            <Card flush>
              <EmptyState icon={<Webhook />} title={t('none')}>
                {t('noneText')}
              </EmptyState>
            </Card>
          )}
          {webhooks.map((webhook) => (
            <WebhookCard key={webhook.id} {...webhook} />
          ))}
        </div>
        <Card title={t('add')}>
          <Form action={addWebhookAction} resetWhenDone>
            <TextField name="url" label={t('url')} type="url" autoComplete="off" required />
            <Labelled label={t('shape')}>
              <Select name="shape">
                <option value="discord">{t('shapes.discord')}</option>
                <option value="json">{t('shapes.json')}</option>
              </Select>
            </Labelled>
            <fieldset>
              <legend className="mb-1 font-medium">{t('topics')}</legend>
              {TOPICS.map((topic) => (
                <label key={topic} className="flex items-center gap-2 py-1">
                  <input type="checkbox" name="topics" value={topic} className="size-4" />
                  {t(`topic.${topic}`)}
                </label>
              ))}
            </fieldset>
            <label className="flex items-center gap-2 border-t pt-4">
              <input type="checkbox" name="allowPrivateAddress" className="size-4 shrink-0" />
              {t('allowPrivate')}
            </label>
            <SubmitButton className="self-start">{t('add')}</SubmitButton>
          </Form>
        </Card>
      </div>
    </Page>
  );
}
