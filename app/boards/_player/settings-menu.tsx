import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useId, useState } from 'react';
import { KeyButton } from '@/app/boards/_console/key-button';
import { ProfileSettings } from '@/app/boards/_console/profile-settings';
import { ShortcutSettings } from '@/app/boards/_console/shortcut-settings';
import type { Loaded } from '@/circuit/player/protocol';
import { Button } from '@/ui/button';
import { Labelled, Select } from '@/ui/controls';
import { IconButton } from '@/ui/icon-button';
import type { BoardKeys, KeyBindings } from './board-keys';
import type { PlayerState } from './session';
import { FLASHINGS, FULL_VOLUME, type Preferences, SCHEME_NAMES } from './use-preferences';

export function SettingsMenu({
  preferences: { scheme, flashing, placesSound, volume, systemReduces, choose },
  state: { board, keys: bindings },
  keys,
  hasShortcuts,
  children,
}: {
  preferences: Preferences;
  state: PlayerState;
  keys: BoardKeys | undefined;
  hasShortcuts: boolean;
  children: ReactNode;
}) {
  const t = useTranslations('player.settings');
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton variant="quiet" icon={Settings} label={t('heading')} popoverTarget={id} />
      <section
        id={id}
        popover="auto"
        aria-label={t('heading')}
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        className="m-auto max-h-[min(32rem,100%-1rem)] w-80 max-w-full space-y-3 rounded-lg border bg-surface p-3 text-ink shadow-lg [position-area:top_span-left] supports-[position-area:top]:m-0 supports-[position-area:top]:mb-3"
      >
        {isOpen && <ProfileSettings />}
        <Labelled label={t('scheme')}>
          <Select value={scheme} onChange={(event) => choose({ scheme: event.currentTarget.value })}>
            {SCHEME_NAMES.map((name) => (
              <option key={name} value={name}>
                {t(`schemes.${name}`)}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label={t('flashing')}>
          <Select value={flashing} onChange={(event) => choose({ flashing: event.currentTarget.value })}>
            {FLASHINGS.map((name) => (
              <option key={name} value={name}>
                {t(`flashings.${name}`, { reduced: String(systemReduces) })}
              </option>
            ))}
          </Select>
        </Labelled>
        {board && board.panel.sounds.length > 0 && (
          <>
            <Labelled label={t('volume')}>
              <input
                type="range"
                max={FULL_VOLUME}
                value={volume}
                onChange={(event) => choose({ volume: event.currentTarget.valueAsNumber })}
                className="h-6 accent-signal"
              />
            </Labelled>
            <label className="flex items-center gap-2">
              <input
                type="checkbox"
                className="size-4"
                checked={placesSound}
                onChange={(event) => choose({ placesSound: event.currentTarget.checked })}
              />
              {t('placesSound')}
            </label>
          </>
        )}
        {isOpen && board && keys && bindings && bindings.size > 0 && <KeyList {...{ board, bindings, keys }} />}
        {isOpen && hasShortcuts && <ShortcutSettings boardKeys={bindings} />}
        {children}
      </section>
    </>
  );
}

const KeyList = memo(function KeyList({
  board,
  bindings,
  keys,
}: {
  board: Loaded;
  bindings: KeyBindings;
  keys: BoardKeys;
}) {
  const t = useTranslations('player');
  return (
    <div className="space-y-1">
      <h2 className="text-xs font-medium text-muted">{t('settings.keys')}</h2>
      {[...bindings].map(([control, code]) => {
        const name = board.panel.controls[control]?.label ?? t('panel.unnamed.key', { number: control + 1 });
        return (
          <div key={control} className="flex items-center justify-between gap-3">
            <span className="truncate">{name}</span>
            <KeyButton name={name} code={code} bind={(pressed) => keys.bind(control, pressed)} />
          </div>
        );
      })}
      <Button variant="quiet" className="w-full" onClick={() => keys.reset()}>
        {t('settings.resetKeys')}
      </Button>
    </div>
  );
});
