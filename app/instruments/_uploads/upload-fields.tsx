import { useTranslations } from 'next-intl';
import { LONGEST_CREDIT } from '@/gallery/instruments/limits';
import type { UploadSummary } from '@/gallery/instruments/schemas';
import { LONGEST_TITLE, VISIBILITIES } from '@/gallery/vocabulary';
import { Select, Textarea } from '@/ui/controls';
import { useFileSize } from '@/ui/file-size';
import { Field, TextField } from '@/ui/form';

/** Without a `visibility`, that field is left out. */
export function UploadFields({ title, credit, visibility }: Partial<UploadSummary>) {
  const t = useTranslations('instruments.upload');
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <TextField name="title" label={t('name')} required maxLength={LONGEST_TITLE} defaultValue={title} />
      {visibility && (
        <Field name="visibility" label={t('visibility')}>
          {(control) => (
            <Select {...control} defaultValue={visibility}>
              {VISIBILITIES.map((each) => (
                <option key={each} value={each}>
                  {t(`visibilities.${each}`)}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
      <Field name="credit" label={t('credit')} hint={t('creditHint')} className="sm:col-span-2">
        {(control) => <Textarea {...control} rows={2} maxLength={LONGEST_CREDIT} defaultValue={credit} />}
      </Field>
    </div>
  );
}

export function Size({ fileCount, bytes }: { fileCount: number; bytes: number }) {
  const t = useTranslations('instruments.upload');
  const size = useFileSize()(bytes);
  return <span className="font-mono text-xs">{t('size', { fileCount, size })}</span>;
}
