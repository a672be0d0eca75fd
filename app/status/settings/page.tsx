import { ArrowUp, Trash2 } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { moveServiceUpAction, removeServiceAction, saveServiceAction } from '@/app/status/actions';
import { isRefusal } from '@/platform/refusal';
import { listServices, serviceChoices } from '@/portal/services';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Input } from '@/ui/controls';
import { Form, SubmitButton } from '@/ui/form';
import { Page } from '@/ui/page';
import { AddService } from './add-service';

export const generateMetadata = pageTitle('status.settings.title');

export default async function StatusSettings() {
  const staff = await pageMember('staff', '/status/settings');
  const t = await getTranslations('status.settings');
  const services = await listServices(staff);
  // Services can be managed while MongoDB is away.
  const choices = await serviceChoices(staff).catch((error: unknown) => {
    if (isRefusal(error)) return undefined;
    throw error;
  });
  return (
    <Page title={t('title')} lead={t('lead')} actions={<ButtonLink href="/status">{t('view')}</ButtonLink>}>
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <Card flush title={t('shown')}>
          {services.length === 0 && <p className="px-4 py-10 text-center text-muted">{t('none')}</p>}
          <ul className="divide-y">
            {services.map(({ id, name, by, value }, index) => (
              <li key={id} className="flex items-start gap-1 px-4 py-3">
                <Form action={saveServiceAction} className="flex min-w-0 grow flex-col gap-1.5">
                  <input type="hidden" name="id" value={id} />
                  <input type="hidden" name="by" value={by} />
                  <input type="hidden" name="value" value={value} />
                  <div className="flex max-w-md gap-2">
                    <Input
                      name="name"
                      defaultValue={name}
                      aria-label={t('nameOf', { value })}
                      required
                      maxLength={60}
                    />
                    <SubmitButton variant="plain">{t('rename')}</SubmitButton>
                  </div>
                  <p className="text-xs text-muted wrap-anywhere">
                    {t(by)} <span className="font-mono text-ink">{value}</span>
                    {choices?.[by].includes(value) === false && <span className="block text-amber">{t('unseen')}</span>}
                  </p>
                </Form>
                <Form action={moveServiceUpAction} className={index === 0 ? 'invisible' : undefined}>
                  <input type="hidden" name="id" value={id} />
                  <SubmitButton variant="quiet" square aria-label={t('moveUp', { name })}>
                    <ArrowUp />
                  </SubmitButton>
                </Form>
                <Form action={removeServiceAction} confirmation={t('removeQuestion', { name })}>
                  <input type="hidden" name="id" value={id} />
                  <SubmitButton variant="quiet" square aria-label={t('remove', { name })}>
                    <Trash2 />
                  </SubmitButton>
                </Form>
              </li>
            ))}
          </ul>
        </Card>
        <Card title={t('addTitle')}>
          <ClientMessages of={['status']}>
            <AddService choices={choices ?? { host: [], router: [] }} />
          </ClientMessages>
        </Card>
      </div>
    </Page>
  );
}
