import { useTranslations } from 'next-intl';
import { LONGEST_NAME, SHORTEST_PASSWORD } from '@/accounts/schemas';
import { TextField } from '@/ui/form';

export function NameField({ defaultValue }: { defaultValue?: string }) {
  const t = useTranslations('account');
  return (
    <TextField
      name="name"
      label={t('name')}
      hint={t('nameHint')}
      autoComplete="nickname"
      required
      maxLength={LONGEST_NAME}
      defaultValue={defaultValue}
    />
  );
}

export function EmailField({ autoComplete = 'email' }: { autoComplete?: string }) {
  const t = useTranslations('account');
  return <TextField name="email" label={t('email')} type="email" autoComplete={autoComplete} required />;
}

export function CurrentPasswordField({ className }: { className?: string }) {
  const label = useTranslations('account')('currentPassword');
  return (
    <TextField
      name="password"
      label={label}
      type="password"
      autoComplete="current-password"
      className={className}
      required
    />
  );
}

export function NewPasswordField({ name = 'password' }: { name?: 'password' | 'newPassword' }) {
  const t = useTranslations('account');
  const hint = t('passwordHint', { limit: SHORTEST_PASSWORD });
  return (
    <TextField
      name={name}
      label={t(name)}
      hint={hint}
      type="password"
      autoComplete="new-password"
      required
      minLength={SHORTEST_PASSWORD}
    />
  );
}

export function NewAccountFields() {
  return (
    <>
      <NameField />
      <EmailField />
      <NewPasswordField />
    </>
  );
}
