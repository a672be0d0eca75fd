import { ShieldCheck } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { hasAdmin } from '@/accounts/first-admin';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer } from '@/app/_server/viewer';
import { claimFirstAdminAction } from '@/app/(account)/actions';
import { NewAccountFields } from '@/app/(account)/fields';
import { LinkToken } from '@/app/(account)/link-token';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { DeadEnd, Page } from '@/ui/page';

export const generateMetadata = pageTitle('account.setup.title');

export default async function Setup() {
  const t = await getTranslations('account');
  const viewer = await currentViewer();
  if (await hasAdmin()) {
    return (
      <DeadEnd
        icon={<ShieldCheck />}
        title={t('setup.doneTitle')}
        action={<ButtonLink href="/sign-in">{t('signIn.title')}</ButtonLink>}
      >
        {t('setup.doneText')}
      </DeadEnd>
    );
  }
  return (
    <Page width="form" title={t('setup.title')} lead={t('setup.lead')}>
      <Card>
        <Form action={claimFirstAdminAction}>
          <LinkToken />
          {!viewer && <NewAccountFields />}
          <SubmitButton>{viewer ? t('setup.promote', { name: viewer.name }) : t('setup.submit')}</SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
