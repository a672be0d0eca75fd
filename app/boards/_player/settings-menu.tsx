import { Settings } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, memo, type ReactNode, useId, useState } from 'react';
import type { Loaded } from '@/circuit/player/protocol';
import { Button } from '@/ui/button';
import { Labelled, Select } from '@/ui/controls';
import { type BoardKeys, isReserved, type KeyBindings, keyLabel } from './board-keys';
import { IconButton } from './icon-button';
import type { PlayerState } from './session';
import { useNames } from './use-names';
import { FLASHINGS, type Preferences, SCHEME_NAMES } from './use-preferences';

export function SettingsMenu({
  preferences: { scheme, flashing, placesSound, systemReduces, choose },
  state: { board, keys: bindings },
  keys,
  children,
}: {
  preferences: Preferences;
  state: PlayerState;
  keys: BoardKeys | undefined;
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
        className="m-auto max-h-[min(28rem,100%-1rem)] w-72 max-w-full space-y-3 rounded-lg border bg-surface p-3 text-ink shadow-lg [position-area:top_span-left] supports-[position-area:top]:m-0 supports-[position-area:top]:mb-3"
      >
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
          <label className="flex items-center gap-2">
            <input
              type="checkbox"
              className="size-4"
              checked={placesSound}
              onChange={(event) => choose({ placesSound: event.currentTarget.checked })}
            />
            {t('placesSound')}
          </label>
        )}
        {isOpen && board && keys && bindings && bindings.size > 0 && <KeyList {...{ board, bindings, keys }} />}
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
  const nameOf = useNames(board);
  const [rebinding, setRebinding] = useState<number>();

  function take(event: KeyboardEvent) {
    if (rebinding === undefined || (isReserved(event.code) && event.code !== 'Escape')) return;
    event.preventDefault();
    if (event.code !== 'Escape') keys.bind(rebinding, event.code);
    setRebinding(undefined);
  }

  return (
    <div className="space-y-1">
      <h2 className="text-xs font-medium text-muted">{t('settings.keys')}</h2>
      {[...bindings].map(([control, code]) => {
        const item = board.panel.controls[control];
        const name = (item && nameOf(item)) ?? t('panel.unnamed.key', { number: control + 1 });
        const key = rebinding === control ? t('settings.pressKey') : code ? keyLabel(code) : t('settings.noKey');
        return (
          <div key={control} className="flex items-center justify-between gap-3">
            <span className="truncate">{name}</span>
            <Button
              aria-label={t('settings.rebind', { name, key })}
              data-rebinding={rebinding === control}
              onClick={({ currentTarget }) => {
                // Safari does not focus a button that is clicked.
                currentTarget.focus();
                setRebinding(control);
              }}
              onKeyDown={take}
              onBlur={() => setRebinding(undefined)}
              className="min-w-12 font-mono"
            >
              {key}
            </Button>
          </div>
        );
      })}
      <Button variant="quiet" className="w-full" onClick={() => keys.reset()}>
        {t('settings.resetKeys')}
      </Button>
    </div>
  );
});
