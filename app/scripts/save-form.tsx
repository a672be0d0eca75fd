import { useTranslations } from 'next-intl';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField, useFieldProblem } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { removeAction, saveAction } from './actions';

/** Where the viewer may store the script: on a board, or else for everyone. */
export interface Target {
  board?: string;
  typeId?: string;
  maySave: boolean;
  mayRemove: boolean;
}

function SourceProblem() {
  const problem = useFieldProblem('source');
  return problem && <Notice kind="error">{problem}</Notice>;
}

export function SaveForm({
  target: { board, typeId, maySave, mayRemove },
  source,
}: {
  target: Target;
  source: string;
}) {
  const t = useTranslations(board ? 'scripts.bind' : 'scripts.publish');
  const tType = useTranslations('scripts.typeId');
  if (!maySave && !mayRemove) return null;
  const place = (
    <>
      {board && <input type="hidden" name="board" value={board} />}
      {typeId && <input type="hidden" name="typeId" value={typeId} />}
    </>
  );
  return (
    <Card title={t('heading')} className="lg:col-start-1">
      <p className="mb-3 text-muted">{t('text')}</p>
      <div className="flex flex-col gap-3">
        {maySave && (
          <Form action={saveAction} className="flex flex-col gap-3">
            {place}
            <input type="hidden" name="source" value={source} />
            {!typeId && <TextField name="typeId" label={tType('label')} hint={tType('hint')} required />}
            <SubmitButton className="self-start">{t('save')}</SubmitButton>
            <SourceProblem />
          </Form>
        )}
        {mayRemove && (
          <Form action={removeAction} confirmation={t('confirmation')} className="flex flex-col gap-3">
            {place}
            <SubmitButton variant="plain" className="self-start">
              {t('remove')}
            </SubmitButton>
          </Form>
        )}
      </div>
    </Card>
  );
}
