import { useFormatter, useTranslations } from 'next-intl';
import { type ComponentProps, useState } from 'react';
import type { PlayerState, Session } from '@/app/boards/_player/session';
import { LARGEST_SEED, LAST_TICK } from '@/circuit/replay/moment';
import { Input } from '@/ui/controls';

/** Scrubs through the ticks that have been run, goes to a typed one, and shows and sets the seed. */
export function ReplayBar({ session, state: { frame } }: { session: Session; state: PlayerState }) {
  const t = useTranslations('replay.bar');
  const format = useFormatter();
  // The thumb stays under the pointer, though frames lag behind it.
  const [dragged, setDragged] = useState<number>();
  const tick = frame?.seeking?.toTick ?? frame?.tick ?? 0;
  const lastTick = Math.max(tick, frame?.lastTick ?? 0);
  const seek = (to: number) => session.send({ type: 'seek', tick: to });
  return (
    <div className="flex items-center gap-2 px-2 py-1 text-muted sm:gap-3 sm:px-3">
      <input
        type="range"
        aria-label={t('scrub')}
        aria-valuetext={t('position', { tick, lastTick })}
        max={lastTick}
        value={dragged ?? tick}
        onChange={({ currentTarget }) => {
          setDragged(currentTarget.valueAsNumber);
          seek(currentTarget.valueAsNumber);
        }}
        onPointerUp={() => setDragged(undefined)}
        onKeyUp={() => setDragged(undefined)}
        onBlur={() => setDragged(undefined)}
        className="h-9 w-12 grow accent-signal"
      />
      <span className="font-mono text-xs max-lg:hidden">{format.number(lastTick)}</span>
      <NumberField label={t('goTo')} max={LAST_TICK} shown={frame?.playing ? '' : tick} onChoose={seek} />
      <NumberField
        label={t('seed')}
        title={t('seedHint')}
        max={LARGEST_SEED}
        shown={frame?.seed ?? 0}
        onChoose={(seed) => session.setSeed(seed)}
      />
    </div>
  );
}

interface NumberFieldProps extends Pick<ComponentProps<'input'>, 'max' | 'title'> {
  label: string;
  shown: number | '';
  onChoose(value: number): void;
}

/** What is typed counts on Enter, and is dropped when the field is left. */
function NumberField({ label, shown, onChoose, ...props }: NumberFieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <form
      className="shrink-0"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed) onChoose(Number(typed));
        setTyped(undefined);
      }}
    >
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the Input */}
      <label className="flex items-center gap-1.5 text-xs whitespace-nowrap">
        {label}
        <span className="w-18 sm:w-32">
          <Input
            {...props}
            type="number"
            min={0}
            enterKeyHint="go"
            value={typed ?? shown}
            onChange={(event) => setTyped(event.currentTarget.value)}
            onBlur={() => setTyped(undefined)}
            className="font-mono [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none"
          />
        </span>
      </label>
    </form>
  );
}
