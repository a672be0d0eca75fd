import { useTranslations } from 'next-intl';
import { useId } from 'react';
import type { KeptDraft } from '@/app/tickets/_attachments/use-draft';
import { factsOf, type LogFacts } from '@/tracker/logs/log-facts';
import { LONGEST_VERSION } from '@/tracker/vocabulary';
import { Select } from '@/ui/controls';
import { Field, TextField } from '@/ui/form';
import { LONGEST_FACT } from './form-fields';

const LOG_FOLDERS = {
  Windows: '%USERPROFILE%\\AppData\\LocalLow',
  macOS: '~/Library/Logs',
  Linux: '~/.config/unity3d',
};

export function WhereIsLog() {
  const t = useTranslations('filing.whereIsLog');
  return (
    <details className="mt-1 text-xs text-muted">
      <summary className="py-1">{t('question')}</summary>
      <p>{t('answer')}</p>
      <ul className="my-1">
        {Object.entries(LOG_FOLDERS).map(([system, folder]) => (
          <li key={system}>
            {system}: <code className="font-mono text-ink select-all">{folder}</code>
          </li>
        ))}
      </ul>
      <p>{t('server')}</p>
    </details>
  );
}

/** What an attached or pasted log tells is filled in, until the tester types something else. */
export function BugFacts({ draft }: { draft: KeptDraft }) {
  const t = useTranslations('filing.form');
  const systems = useId();
  const sources = [...draft.files, factsOf(draft.fields.body ?? '')];
  function fromLog(name: keyof LogFacts) {
    const logged = sources.map((source) => source[name]).find(Boolean) ?? '';
    const bound = draft.bind(name, logged);
    return {
      ...bound,
      label: t(name),
      hint: logged && bound.value === logged ? t('fromLog') : undefined,
      maxLength: LONGEST_FACT,
    };
  }
  const graphics = fromLog('graphics');
  return (
    <div>
      <div className="grid grid-cols-2 gap-3">
        <TextField {...fromLog('version')} placeholder={t('versionPlaceholder')} maxLength={LONGEST_VERSION} />
        <TextField {...fromLog('system')} list={systems} />
        <datalist id={systems}>
          {Object.keys(LOG_FOLDERS).map((system) => (
            <option key={system} value={system} />
          ))}
        </datalist>
      </div>
      <details className="mt-2">
        <summary className="truncate py-1 text-xs text-muted">
          {graphics.value ? t('moreWith', { graphics: graphics.value }) : t('more')}
        </summary>
        <div className="mt-1 grid gap-3 sm:grid-cols-2">
          <TextField {...graphics} />
          <Field name="mode" label={t('mode')}>
            {(control) => (
              <Select {...control} {...draft.bind('mode')}>
                <option value="">{t('modes.unsaid')}</option>
                <option>{t('modes.single')}</option>
                <option>{t('modes.multi')}</option>
              </Select>
            )}
          </Field>
          <TextField {...draft.bind('mods')} label={t('mods')} maxLength={LONGEST_FACT} />
          <TextField {...draft.bind('language')} label={t('language')} maxLength={LONGEST_FACT} />
        </div>
      </details>
    </div>
  );
}
