import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { fileTicketAction } from '@/app/tickets/actions';
import { TicketFields } from '@/app/tickets/ticket-fields';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';

export const generateMetadata = pageTitle('tickets.form.title');

// In a new tab, so that what has been typed stays.
const listLink = (text: ReactNode) => (
  <Link href="/tickets" target="_blank" className="link">
    {text}
  </Link>
);

export default async function NewTicket() {
  await pageMember('tester', '/tickets/new');
  const t = await getTranslations('tickets.form');
  return (
    <Page width="text" title={t('title')} lead={t.rich('lead', { link: listLink })}>
      <Card>
        <Form action={fileTicketAction}>
          <input type="hidden" name="draftKey" value={crypto.randomUUID()} />
          <TicketFields />
          <SubmitButton className="sm:self-end">{t('submit')}</SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
