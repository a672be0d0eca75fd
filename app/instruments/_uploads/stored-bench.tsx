import { FileQuestion, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { deleteAction, editAction } from '@/app/instruments/actions';
import { bankAddress, OPEN_ADDRESS, show } from '@/app/instruments/addresses';
import { Bench, type Session } from '@/app/instruments/bench';
import type { Choice } from '@/app/instruments/choice';
import { InstrumentLink } from '@/app/instruments/instrument-link';
import { type StoredLibrary, storedLibrary } from '@/app/instruments/library';
import type { Assignment } from '@/audio/assignments';
import type { Upload } from '@/gallery/instruments/schemas';
import { messageOf } from '@/platform/refusal';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/page';
import { AssignCard } from './assign-card';
import { fetchUpload } from './send-library';
import { Size, UploadFields } from './upload-fields';

/** The uploads that this tab has opened, by id. */
const libraries = new Map<string, StoredLibrary>();

interface StoredBenchProps {
  choice: Choice & { kind: 'stored' };
  assignments: Assignment[];
  session: Session;
}

/** An upload. Give each its own `key`. */
export function StoredBench({ choice: { uploadId, file, component }, assignments, session }: StoredBenchProps) {
  const t = useTranslations('instruments');
  const [opened, setOpened] = useState<{ upload: Upload; library: StoredLibrary }>();
  const [problem, setProblem] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const { drafts } = session;
  const readAgain = () => setAttempt(attempt + 1);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each attempt reads it again
  useEffect(() => {
    setProblem(undefined);
    fetchUpload(uploadId).then(
      (upload) => {
        // Unsaved edits were made to the files as they were then.
        const earlier = libraries.get(uploadId);
        const library = earlier && Object.keys(drafts.of(earlier)).length > 0 ? earlier : storedLibrary(upload);
        setOpened((before) => ({ upload, library: before?.library ?? library }));
        if (!opened) libraries.set(uploadId, library);
      },
      (error) => setProblem(messageOf(error)),
    );
  }, [uploadId, attempt]);

  if (!opened) {
    const retry = <Button onClick={readAgain}>{t('retry')}</Button>;
    return (
      <Card>
        {problem ? (
          <EmptyState icon={<FileQuestion />} title={t('failed')} action={retry}>
            {problem}
          </EmptyState>
        ) : (
          <p className="h-96 text-muted">{t('loading')}</p>
        )}
      </Card>
    );
  }

  const { upload, library } = opened;
  function onDeleted() {
    drafts.change(library, () => ({}));
    show(OPEN_ADDRESS);
  }
  const details = <Details upload={upload} onChanged={readAgain} onDeleted={onDeleted} />;
  if (library.sfzFiles.length === 0) {
    return (
      <>
        <Notice kind="warning">{t('upload.unfinished')}</Notice>
        {details}
      </>
    );
  }
  const link = (text: ReactNode) => (
    <InstrumentLink className="link" href={bankAddress(component?.gameId ?? '')}>
      {text}
    </InstrumentLink>
  );
  return (
    <>
      {component && <Notice>{t.rich('assigned', { id: component.gameId, link })}</Notice>}
      <Bench title={upload.title} maySave={upload.may.change} {...{ library, file, component, session }}>
        {(played) => (
          <>
            <AssignCard upload={upload} file={played} assignments={assignments} />
            {details}
          </>
        )}
      </Bench>
    </>
  );
}

function Details({ upload, onChanged, onDeleted }: { upload: Upload; onChanged(): void; onDeleted(): void }) {
  const t = useTranslations('instruments.upload');
  const { id, title, credit, owner, visibility, may } = upload;
  return (
    <Card title={t('by', { owner })} aside={<Size {...upload} />}>
      {may.change ? (
        <div className="flex flex-col gap-4">
          <Form action={editAction} onDone={onChanged}>
            <input type="hidden" name="id" value={id} />
            <UploadFields title={title} credit={credit} visibility={may.publish ? visibility : undefined} />
            <SubmitButton variant="plain" className="self-start">
              {t('saveDetails')}
            </SubmitButton>
          </Form>
          <Form
            action={deleteAction}
            confirmation={t('confirmDelete', { title })}
            onDone={onDeleted}
            className="-mx-4 -mb-4 flex flex-col items-end gap-2 border-t px-4 py-2"
          >
            <input type="hidden" name="id" value={id} />
            <SubmitButton variant="quiet">
              <Trash2 />
              {t('delete')}
            </SubmitButton>
          </Form>
        </div>
      ) : (
        <p className="whitespace-pre-line text-muted wrap-anywhere">{credit || t('noCredit')}</p>
      )}
    </Card>
  );
}
