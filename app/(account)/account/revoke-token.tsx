import { useTranslations } from 'next-intl';
import { Form, SubmitButton } from '@/ui/form';
import { revokeTokenAction } from './actions';

export function RevokeToken({ id, name }: { id: string; name: string }) {
  const t = useTranslations('account.tokens');
  return (
    <Form action={revokeTokenAction} confirmation={t('confirmRevoke', { name })}>
      <input type="hidden" name="id" value={id} />
      <SubmitButton variant="quiet">{t('revoke')}</SubmitButton>
    </Form>
  );
}
