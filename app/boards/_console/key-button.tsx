import { useTranslations } from 'next-intl';
import { type KeyboardEvent, useState } from 'react';
import { isReserved } from '@/app/boards/_player/board-keys';
import { keyLabel } from '@/app/boards/_player/key-label';
import { Button } from '@/ui/button';

/** Shows a binding. After a click, it takes the next key that is pressed. */
export function KeyButton({ name, code, bind }: { name: string; code: string | undefined; bind(code: string): void }) {
  const t = useTranslations('player.settings');
  const words = useTranslations('player');
  const [isRebinding, setRebinding] = useState(false);
  const key = isRebinding ? t('pressKey') : code ? keyLabel(words, code) : t('noKey');

  function take(event: KeyboardEvent) {
    if (!isRebinding || (isReserved(event.code) && event.code !== 'Escape')) return;
    event.preventDefault();
    if (event.code !== 'Escape') bind(event.code);
    setRebinding(false);
  }

  return (
    <Button
      aria-label={t('rebind', { name, key })}
      data-rebinding={isRebinding}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        setRebinding(true);
      }}
      onKeyDown={take}
      onBlur={() => setRebinding(false)}
      className="min-w-12 font-mono"
    >
      {key}
    </Button>
  );
}
