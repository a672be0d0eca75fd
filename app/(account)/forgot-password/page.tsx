import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { askForPasswordMailAction } from '@/app/(account)/actions';
import { EmailField } from '@/app/(account)/fields';
import { sendsMail } from '@/platform/mail/settings';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';

export const generateMetadata = pageTitle('account.forgot.title');

export default async function ForgotPassword() {
  const t = await getTranslations('account.forgot');
  return (
    <Page width="form" title={t('title')} lead={t(sendsMail() ? 'lead' : 'noMail')}>
      {sendsMail() && (
        <Card>
          <Form action={askForPasswordMailAction}>
            <EmailField autoComplete="username" />
            <SubmitButton>{t('submit')}</SubmitButton>
          </Form>
        </Card>
      )}
      <Link href="/sign-in" className="link self-center font-medium">
        {t('back')}
      </Link>
    </Page>
  );
}
