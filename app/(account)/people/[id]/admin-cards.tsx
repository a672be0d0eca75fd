import { getTranslations } from 'next-intl/server';
import { personOfId } from '@/accounts/people';
import { storageOf } from '@/accounts/storage';
import type { Member } from '@/accounts/viewer';
import { deletePersonAction, setQuotaAction } from '@/app/admin/actions';
import { Usage } from '@/app/admin/usage';
import { GIGABYTE } from '@/platform/sizes';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Choice } from '@/ui/choice';
import { Form, SubmitButton, TextField } from '@/ui/form';

/** What only an admin does with an account. */
export async function AdminCards({ admin, id }: { admin: Member; id: string }) {
  const t = await getTranslations('admin.person');
  const [{ name, email }, storage] = [await personOfId(admin, id), await storageOf(admin, id)];
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={`/admin/tokens?${new URLSearchParams({ q: email })}`}>{t('tokens')}</ButtonLink>
        <ButtonLink href={`/admin/audit?q=${id}`}>{t('audit')}</ButtonLink>
      </div>
      <Card title={t('storage')}>
        <Form action={setQuotaAction}>
          <input type="hidden" name="id" value={id} />
          <Usage {...storage} />
          <TextField
            name="gigabytes"
            type="number"
            min={0}
            step="any"
            label={t('quota')}
            hint={t('quotaHint')}
            defaultValue={storage.isOverridden ? +(storage.quotaBytes / GIGABYTE).toFixed(6) : ''}
            className="max-w-sm"
          />
          <SubmitButton variant="plain" className="self-start">
            {t('save')}
          </SubmitButton>
        </Form>
      </Card>
      {id !== admin.id && (
        <Card title={t('delete')}>
          <Form action={deletePersonAction}>
            <input type="hidden" name="id" value={id} />
            <p className="text-muted wrap-anywhere">{t('deleteAbout', { name })}</p>
            <Choice type="checkbox" name="eraseText" label={t('erase')} hint={t('eraseHint')} />
            <TextField
              name="email"
              label={t('typeAddress', { email })}
              autoComplete="off"
              className="wrap-anywhere"
              required
            />
            <SubmitButton variant="plain" className="self-start">
              {t('deleteSubmit')}
            </SubmitButton>
          </Form>
        </Card>
      )}
    </>
  );
}
