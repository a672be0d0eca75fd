import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { FASTEST_FIXED, fixedSpeed, type Speed } from '@/circuit/player/tick-clock';
import { Input } from '@/ui/controls';
import { SPEED_STOPS } from './speed-stops';

/** A slider over the usual speeds, and a field for an exact one: music needs the speed that it was built for. */
export function SpeedControl({ running, onChange }: { running: Speed; onChange(speed: Speed): void }) {
  const t = useTranslations('player');
  // The board's speed comes back a frame after it was chosen here, and may be chosen elsewhere.
  const [speed, setSpeed] = useState(running);
  useEffect(() => setSpeed(running), [running]);
  const [typed, setTyped] = useState<string>();

  function choose(chosen: Speed) {
    setSpeed(chosen);
    if (chosen !== speed) onChange(chosen);
  }

  function finishTyping() {
    if (typed) choose(fixedSpeed(Number(typed)));
    setTyped(undefined);
  }

  return (
    <div className="flex items-center gap-2 max-md:order-last max-md:w-[calc(100%-5rem)] max-md:grow">
      <label className="flex grow items-center gap-2 text-muted">
        <span className="max-sm:sr-only">{t('speed')}</span>
        <input
          type="range"
          max={SPEED_STOPS.length - 1}
          value={SPEED_STOPS.findIndex((stop) => stop >= speed)}
          aria-valuetext={speed === Infinity ? t('unlimited') : t('speedValue', { speed })}
          onChange={(event) => choose(SPEED_STOPS[event.currentTarget.valueAsNumber] ?? running)}
          className="h-9 w-12 grow accent-signal md:w-36"
        />
      </label>
      <label htmlFor="exact-speed" className="flex items-center gap-2 whitespace-nowrap text-muted">
        <span className="w-24 md:w-28">
          <Input
            id="exact-speed"
            type="number"
            min={1}
            max={FASTEST_FIXED}
            step="any"
            value={typed ?? (speed === Infinity ? '' : speed)}
            placeholder={t('unlimited')}
            onChange={(event) => setTyped(event.currentTarget.value)}
            onBlur={finishTyping}
            // For the field's own arrows.
            onPointerUp={finishTyping}
            onKeyUp={({ key }) => ['Enter', 'ArrowUp', 'ArrowDown'].includes(key) && finishTyping()}
            className="font-mono placeholder:font-sans"
          />
        </span>
        {t('speedUnit')}
      </label>
    </div>
  );
}
