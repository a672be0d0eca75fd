import { useTranslations } from 'next-intl';
import { pageTitle } from '@/app/_server/page-title';
import { setPasswordAction } from '@/app/(account)/actions';
import { NewPasswordField } from '@/app/(account)/fields';
import { LinkToken } from '@/app/(account)/link-token';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Page } from '@/ui/page';

export const generateMetadata = pageTitle('account.setPassword.title');

export default function SetPassword() {
  const t = useTranslations('account.setPassword');
  return (
    <Page width="form" title={t('title')} lead={t('lead')}>
      <Card>
        <Form action={setPasswordAction}>
          <LinkToken />
          <NewPasswordField />
          <SubmitButton>{t('submit')}</SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
