import { useTranslations } from 'next-intl';
import { Choice } from '@/ui/choice';
import { Dialog } from '@/ui/dialog';
import { Key } from '@/ui/key';
import { areSingleKeysOn, type KeyedCommand, setSingleKeys } from './single-keys';

/** A capital letter is with Shift. */
export function KeyName({ of: key }: { of: string }) {
  const t = useTranslations('triage.keys');
  return <Key>{/^[A-Z]$/.test(key) ? t('withShift', { key }) : key.replace('Escape', 'Esc')}</Key>;
}

export function KeysDialog({ commands, onClose }: { commands: KeyedCommand[]; onClose(): void }) {
  const t = useTranslations('triage.keys');
  const lines = [...commands, { label: t('palette'), key: t('withControl', { key: 'K' }) }];
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="overflow-y-auto p-4">
        <Choice
          type="checkbox"
          label={t('use')}
          hint={t('useHint')}
          defaultChecked={areSingleKeysOn()}
          onChange={({ target }) => setSingleKeys(target.checked)}
        />
        <dl className="mt-3 gap-8 border-t pt-3 sm:columns-2">
          {lines.map(
            ({ label, key }) =>
              key && (
                <div key={key} className="flex break-inside-avoid justify-between gap-3 py-1">
                  <dt>{label}</dt>
                  <dd>
                    <KeyName of={key} />
                  </dd>
                </div>
              ),
          )}
        </dl>
      </div>
    </Dialog>
  );
}
