import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { dropReport, findReport, type Report } from '@/app/boards/_replay/hand-over';
import type { KeptDraft } from '@/app/tickets/_attachments/use-draft';
import type { Uploads } from '@/app/tickets/_attachments/use-uploads';
import { Notice } from '@/ui/notice';

/** Fills the form from the player's "Report a bug here", and says who will be able to download the board. */
export function HandedReport({ report, draft, uploads }: { report: number; draft: KeptDraft; uploads: Uploads }) {
  const t = useTranslations('filing.form.report');
  const [isMissing, setIsMissing] = useState(false);
  const hasBoard = draft.files.some(({ kind }) => kind === 'board');

  const take = useEffectEvent((found: Report | undefined) => {
    if (hasBoard) return;
    if (!found) return setIsMissing(true);
    if (!draft.fields.body) draft.setField('body', found.body);
    uploads.add([{ path: found.file.name, file: found.file }]);
  });
  useEffect(() => {
    findReport(report).then(take, () => take(undefined));
  }, [report]);
  // It is kept until it has been uploaded, in case the page is left before.
  useEffect(() => {
    if (hasBoard) dropReport(report).catch(() => undefined);
  }, [hasBoard, report]);

  if (!hasBoard) return isMissing && <Notice kind="warning">{t('missing')}</Notice>;
  return draft.fields.private ? <Notice>{t('private')}</Notice> : <Notice kind="warning">{t('public')}</Notice>;
}
