'use client';

import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useDrop } from '@/app/boards/use-drop';
import { Button, buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Labelled, Select } from '@/ui/controls';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/page';
import { Sample, Translations } from './preview';
import { useImport } from './use-import';

export function Importer({ timeZones }: { timeZones: string[] }) {
  const t = useTranslations('transfer');
  const { file, choices, result, problem, isBusy, isDone, open, choose, confirm } = useImport();
  const { dragging, handlers } = useDrop(async (files) => open((await files)[0]?.file));
  const chooser = (
    <label
      className={buttonClass({
        variant: file ? 'quiet' : 'primary',
        className: 'cursor-pointer has-focus-visible:outline-2',
      })}
    >
      {t(file ? 'chooseOther' : 'choose')}
      <input
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          open(target.files?.[0]);
          target.value = '';
        }}
      />
    </label>
  );

  if (!file) {
    return (
      <div className="flex flex-col gap-4">
        {isDone && result && (
          <Notice kind="success">
            {t('done', { imported: result.imported })}{' '}
            <Link href="/tickets" className="link">
              {t('seeTickets')}
            </Link>
          </Notice>
        )}
        <div
          {...handlers}
          className={clsx('rounded-lg border border-dashed bg-surface', dragging ? 'border-signal' : 'border-edge')}
        >
          <EmptyState icon={<FileUp />} title={t('drop')} action={chooser}>
            {t('kinds')}
          </EmptyState>
        </div>
      </div>
    );
  }

  return (
    <div className="flex min-w-0 flex-col gap-4" aria-busy={isBusy}>
      <Card title={<span className="font-mono wrap-anywhere">{file.name}</span>} aside={chooser}>
        <div className="flex flex-col gap-4">
          {problem === undefined ? (
            <p role="status" className="text-base font-medium">
              {result
                ? `${t(`sources.${result.source}`)}: ${t('counts', { imported: result.imported, skipped: result.skipped })}`
                : t('reading')}
            </p>
          ) : (
            <Notice kind="error">{problem || t('unreachable')}</Notice>
          )}
          {result?.warnings.map((warning) => (
            <Notice key={warning} kind="warning">
              {warning}
            </Notice>
          ))}
          {(result?.source ?? 'csv') === 'csv' && (
            <div className="grid gap-3 sm:grid-cols-2">
              <Labelled label={t('dateOrder')}>
                <Select value={choices.dateOrder} onChange={({ target }) => choose({ dateOrder: target.value })}>
                  <option value="">{t('dateOrders.auto')}</option>
                  <option value="day-first">{t('dateOrders.day-first')}</option>
                  <option value="month-first">{t('dateOrders.month-first')}</option>
                </Select>
              </Labelled>
              <Labelled label={t('timezone')}>
                <Select value={choices.timezone} onChange={({ target }) => choose({ timezone: target.value })}>
                  {timeZones.map((zone) => (
                    <option key={zone}>{zone}</option>
                  ))}
                </Select>
              </Labelled>
            </div>
          )}
          <div className="flex flex-wrap items-center justify-between gap-3">
            <label className="flex items-center gap-2">
              <input
                type="checkbox"
                className="size-4"
                checked={choices.private}
                onChange={({ target }) => choose({ private: target.checked })}
              />
              {t('private')}
            </label>
            <Button variant="primary" disabled={isBusy || !result?.imported} onClick={confirm}>
              {t('import', { imported: result?.imported ?? 0 })}
            </Button>
          </div>
        </div>
      </Card>
      {result && result.sample.length > 0 && <Sample tickets={result.sample} />}
      {result && result.translations.length > 0 && (
        <Translations
          translations={result.translations}
          meanings={choices.meanings}
          onChange={(meanings) => choose({ meanings })}
        />
      )}
    </div>
  );
}
