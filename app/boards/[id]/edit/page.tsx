import { Trash2 } from 'lucide-react';
import { redirect } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { orNotFound, pageMember } from '@/app/_server/viewer';
import { Upload } from '@/app/boards/_upload/upload';
import { Versions } from '@/app/boards/[id]/versions';
import { deleteAction, editAction } from '@/app/boards/actions';
import { boardPath } from '@/app/boards/addresses';
import { TakedownNotice } from '@/app/boards/moderation';
import { ClientMessages } from '@/app/messages/client-messages';
import { getBoard } from '@/gallery/read-boards';
import type { Board } from '@/gallery/schemas';
import { LONGEST_TAG, MOST_TAGS, VISIBILITIES } from '@/gallery/vocabulary';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { MarkdownField } from '@/ui/markdown-field';
import { Page } from '@/ui/page';

export const generateMetadata = pageTitle('boards.edit.title');

function VisibilityChoice({ board }: { board: Board }) {
  const t = useTranslations('boards');
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium">{t('fields.visibility')}</legend>
      <div className="grid gap-2 sm:grid-cols-3">
        {VISIBILITIES.map((choice) => (
          <label key={choice} className="flex cursor-pointer gap-2 rounded-md border p-3 has-checked:border-ink">
            <input
              type="radio"
              name="visibility"
              value={choice}
              defaultChecked={choice === board.visibility}
              className="mt-0.5 size-4 shrink-0"
            />
            <span>
              <span className="block font-medium">{t(`visibility.${choice}`)}</span>
              <span className="text-xs text-muted">{t(`edit.visibilities.${choice}`)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export default async function EditBoard({ params }: { params: Promise<{ id: string }> }) {
  const t = await getTranslations('boards');
  const { id } = await params;
  const board = await orNotFound(getBoard(await pageMember('tester', `${boardPath(id)}/edit`), id));
  if (!board.may.edit) redirect(boardPath(id));
  const deletion = (
    <Form action={deleteAction} confirmation={t('edit.confirm', { title: board.title })}>
      <input type="hidden" name="id" value={id} />
      <SubmitButton variant="plain" className="text-signal">
        <Trash2 />
        {t('edit.delete')}
      </SubmitButton>
    </Form>
  );
  return (
    <Page title={t('edit.title')} actions={deletion}>
      <TakedownNotice board={board} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_22rem]">
        <Card>
          <Form action={editAction}>
            <input type="hidden" name="id" value={id} />
            <TextField name="title" label={t('fields.title')} defaultValue={board.title} required />
            <MarkdownField
              name="description"
              label={t('fields.description')}
              defaultValue={board.description}
              rows={8}
            />
            <TextField
              name="tags"
              label={t('fields.tags', { most: MOST_TAGS, longest: LONGEST_TAG })}
              hint={t('edit.tagsHint')}
              defaultValue={board.tags.join(', ')}
            />
            {board.may.publish && <VisibilityChoice board={board} />}
            <div className="flex gap-2">
              <SubmitButton>{t('edit.save')}</SubmitButton>
              <ButtonLink href={boardPath(id)} variant="quiet">
                {t('edit.cancel')}
              </ButtonLink>
            </div>
          </Form>
        </Card>
        <div className="flex flex-col gap-4">
          {board.may.publish && (
            <ClientMessages of={['boards']}>
              <Upload versionOf={id} />
            </ClientMessages>
          )}
          <Versions board={board} offersDeletion={board.may.publish} />
        </div>
      </div>
    </Page>
  );
}
