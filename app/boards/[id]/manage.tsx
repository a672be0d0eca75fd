import { Trash2 } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { BoardRecord } from '@/gallery/board-record';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { deleteAction, renameAction } from './actions';

export async function Manage({ board: { id, title } }: { board: BoardRecord }) {
  const t = await getTranslations('boards.manage');
  return (
    <Card title={t('heading')} aside={t('unlisted')}>
      <div className="flex flex-wrap items-start justify-between gap-4">
        <Form action={renameAction} className="flex max-w-md grow flex-wrap items-start gap-2 *:[[role]]:w-full">
          <input type="hidden" name="id" value={id} />
          <TextField name="title" label={t('name')} defaultValue={title} required className="grow" />
          <SubmitButton variant="plain" className="mt-6.5">
            {t('rename')}
          </SubmitButton>
        </Form>
        <Form action={deleteAction} confirmation={t('confirm', { title })} className="flex flex-col gap-2 sm:mt-6.5">
          <input type="hidden" name="id" value={id} />
          <SubmitButton variant="plain" className="text-signal">
            <Trash2 />
            {t('delete')}
          </SubmitButton>
        </Form>
      </div>
    </Card>
  );
}
