import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { KeyBindings } from '@/app/boards/_player/board-keys';
import { keyLabel } from '@/app/boards/_player/key-label';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { KeyButton } from './key-button';
import { browserProfiles } from './profiles';
import { bindShortcut, readShortcuts } from './shortcuts';
import { useProfileValue } from './use-profiles';

export function ShortcutSettings({ boardKeys }: { boardKeys: KeyBindings | undefined }) {
  const t = useTranslations('player.shortcuts');
  const words = useTranslations('player');
  const shortcuts = useProfileValue(readShortcuts);
  const profiles = browserProfiles();
  const taken = new Set(boardKeys?.values());
  return (
    <details className="space-y-1">
      <summary className="py-1 text-xs font-medium text-muted">{t('heading')}</summary>
      {[...shortcuts].map(([action, code]) => {
        const name = t(`actions.${action}`);
        return (
          <div key={action} className="flex items-center gap-1">
            <div className="min-w-0 grow">
              {name}
              {code && taken.has(code) && (
                <p className="text-xs text-amber">{t('taken', { key: keyLabel(words, code) })}</p>
              )}
            </div>
            <KeyButton name={name} code={code} bind={(pressed) => bindShortcut(profiles, action, pressed)} />
            <IconButton
              variant="quiet"
              icon={X}
              label={t('remove', { name })}
              disabled={!code}
              onClick={() => bindShortcut(profiles, action, undefined)}
            />
          </div>
        );
      })}
      <Button variant="quiet" className="w-full" onClick={() => profiles.clear('shortcuts')}>
        {t('reset')}
      </Button>
    </details>
  );
}
