import { MailPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type Invitation, LONGEST_NOTE, MOST_DAYS, MOST_USES, newInvitation } from '@/accounts/invitations';
import { sendsMail } from '@/platform/mail/settings';
import { Card } from '@/ui/card';
import { CopyButton } from '@/ui/copy';
import { Count } from '@/ui/count';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { EmptyState } from '@/ui/page';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { inviteAction, revokeInvitationAction } from './actions';

export function InvitationList({ invitations }: { invitations: Invitation[] }) {
  const t = useTranslations('admin.invitations');
  if (invitations.length === 0) {
    return (
      <Card title={t('title')} flush>
        <EmptyState icon={<MailPlus />} title={t('none')} heading="h3">
          {t('noneText')}
        </EmptyState>
      </Card>
    );
  }
  return (
    <Card title={t('title')} flush>
      <Table>
        <thead>
          <tr>
            <th>{t('for')}</th>
            <th>{t('used')}</th>
            <th className="max-sm:hidden">{t('expires')}</th>
            <th>
              <span className="sr-only">{t('actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {invitations.map(({ id, link, note, email, uses, mostUses, expiresAt }) => (
            <tr key={id}>
              <td className="wrap-anywhere">
                <div className="font-medium">{note || email || t('unnamed')}</div>
                {note && <div className="text-xs text-muted">{email}</div>}
              </td>
              <td className="font-mono whitespace-nowrap">
                <Count of={uses} />/<Count of={mostUses} />
              </td>
              <td className="text-muted max-sm:hidden">
                <Time at={expiresAt} />
              </td>
              <td>
                <div className="flex justify-end">
                  <CopyButton text={link} variant="quiet">
                    <span className="max-sm:sr-only">{t('copy')}</span>
                  </CopyButton>
                  <Form action={revokeInvitationAction} confirmation={t('confirmRevoke')}>
                    <input type="hidden" name="id" value={id} />
                    <SubmitButton variant="quiet">{t('revoke')}</SubmitButton>
                  </Form>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function InvitationForm() {
  const t = useTranslations('admin.invitations');
  const { mostUses, days } = newInvitation.parse({});
  return (
    <Card title={t('new')}>
      <Form action={inviteAction} resetWhenDone>
        {sendsMail() && (
          <TextField name="email" type="email" label={t('email')} hint={t('emailHint')} autoComplete="off" />
        )}
        <TextField name="note" label={t('note')} hint={t('noteHint')} maxLength={LONGEST_NOTE} autoComplete="off" />
        <div className="grid grid-cols-2 gap-4">
          <TextField
            name="mostUses"
            type="number"
            label={t('mostUses')}
            min={1}
            max={MOST_USES}
            defaultValue={mostUses}
          />
          <TextField name="days" type="number" label={t('days')} min={1} max={MOST_DAYS} defaultValue={days} />
        </div>
        <SubmitButton className="self-start">{t('submit')}</SubmitButton>
      </Form>
    </Card>
  );
}
