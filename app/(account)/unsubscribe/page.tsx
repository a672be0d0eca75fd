import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { pageTitle } from '@/app/_server/page-title';
import { unsubscribeAction } from '@/app/(account)/actions';
import { LinkToken } from '@/app/(account)/link-token';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';

export const generateMetadata = pageTitle('account.unsubscribe.title');

const link = (text: ReactNode) => (
  <Link href="/account" className="link">
    {text}
  </Link>
);

export default function Unsubscribe() {
  const t = useTranslations('account.unsubscribe');
  return (
    <Page width="form" title={t('title')} lead={t('lead')}>
      <Card>
        <Form action={unsubscribeAction}>
          <LinkToken />
          <SubmitButton>{t('submit')}</SubmitButton>
          <p className="text-muted">{t.rich('account', { link })}</p>
        </Form>
      </Card>
    </Page>
  );
}
