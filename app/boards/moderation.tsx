import { useTranslations } from 'next-intl';
import type { BoardSummary } from '@/gallery/schemas';
import { LONGEST_REASON } from '@/gallery/vocabulary';
import { Form, type FormAction, SubmitButton, TextField } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { restoreAction, takeDownAction } from './actions';

/** One button that acts on a board. */
export function BoardButton({ id, action, children }: { id: string; action: FormAction; children: string }) {
  return (
    <Form action={action} className="flex flex-col items-start gap-2">
      <input type="hidden" name="id" value={id} />
      <SubmitButton variant="plain">{children}</SubmitButton>
    </Form>
  );
}

/** Asks for a reason: a reporter's for staff, or staff's for the owner. */
export function ReasonForm({ id, action, kind }: { id: string; action: FormAction; kind: 'report' | 'takedown' }) {
  const t = useTranslations('boards');
  return (
    <Form action={action} resetWhenDone className="flex grow flex-wrap items-start gap-2 *:[[role]]:w-full">
      <input type="hidden" name="id" value={id} />
      <TextField
        name="reason"
        label={t(`${kind}.reason`)}
        hint={t(`${kind}.hint`)}
        maxLength={LONGEST_REASON}
        required
        className="grow basis-40"
      />
      <SubmitButton variant="plain" className="mt-6.5">
        {t(`${kind}.send`)}
      </SubmitButton>
    </Form>
  );
}

export function TakeDownOrRestore({ board: { id, takedown } }: { board: BoardSummary }) {
  const t = useTranslations('boards.takedown');
  if (!takedown) return <ReasonForm id={id} action={takeDownAction} kind="takedown" />;
  return (
    <BoardButton id={id} action={restoreAction}>
      {t('restore')}
    </BoardButton>
  );
}

export function TakedownNotice({ board: { takedown } }: { board: BoardSummary }) {
  const t = useTranslations('boards.takedown');
  if (!takedown) return null;
  return (
    <Notice kind="warning" title={t('notice', { at: takedown.at })}>
      <p className="whitespace-pre-wrap">{takedown.reason}</p>
      <p className="mt-1 text-muted">{t('effect')}</p>
    </Notice>
  );
}
