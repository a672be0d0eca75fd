import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { type BankInstrument, DRUMS } from '@/audio/bank';
import { noteName } from '@/audio/sfz/note-names';
import { clamp } from '@/audio/sfz/opcodes';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CopyButton } from '@/ui/copy';
import { Notice } from '@/ui/notice';
import { Keyboard } from './keyboard';
import { Pads } from './pads';
import { Scope } from './scope';
import { useComputerKeys } from './use-computer-keys';
import { useFingers } from './use-fingers';
import { type Loading, useLiveInstrument } from './use-live-instrument';

const KEY_OCTAVES = { lowest: 1, first: 4, highest: 7 };
const PAD_OCTAVES = { lowest: 1, first: 2, highest: 5 };

/** The chosen instrument, with all that plays it. */
export function Desk({ instrument }: { instrument: BankInstrument }) {
  const t = useTranslations('instruments');
  const isKit = instrument.key !== undefined;
  const octaves = isKit ? PAD_OCTAVES : KEY_OCTAVES;
  const [octave, setOctave] = useState(octaves.first);
  const [velocity, setVelocity] = useState(100);
  const { live, loading } = useLiveInstrument(instrument.file);
  const fingers = useFingers(live, velocity);
  const firstNote = 12 * (octave + 1);
  const shiftOctave = (by: number) => setOctave((now) => clamp(now + by, octaves.lowest, octaves.highest));
  const shiftVelocity = (by: number) => setVelocity((now) => clamp(now + by, 1, 127));
  useComputerKeys({ fingers, firstNote, shiftOctave, shiftVelocity });
  const { lastNote } = fingers;
  const shown = (isKit && DRUMS.find(({ key }) => key === lastNote)) || instrument;

  return (
    <Card title={isKit ? t('drumKit') : instrument.name} aside={<LoadState loading={loading} />}>
      <div className="flex flex-col gap-4">
        {loading.state === 'insecure' && <Notice kind="error">{t('insecure')}</Notice>}
        {loading.state === 'failed' && (
          <Notice kind="error" title={t('failed')}>
            <p className="mb-2">{t('failedHelp', { cause: loading.cause })}</p>
            <Button onClick={loading.retry}>{t('retry')}</Button>
          </Notice>
        )}
        <Scope live={live} />
        <div className="flex flex-wrap gap-x-6 gap-y-3">
          <Setting label={t('octave')}>
            <Button square aria-label={t('octaveDown')} onClick={() => shiftOctave(-1)}>
              <Minus />
            </Button>
            <span className="w-5 text-center">{octave}</span>
            <Button square aria-label={t('octaveUp')} onClick={() => shiftOctave(1)}>
              <Plus />
            </Button>
          </Setting>
          <Setting label={t('velocity')}>
            <input
              type="range"
              aria-label={t('velocity')}
              min={1}
              max={127}
              value={velocity}
              onChange={(event) => setVelocity(event.target.valueAsNumber)}
              className="w-32"
            />
            <span className="w-7">{velocity}</span>
          </Setting>
          <Setting label={t('lastNote')} className="w-20 max-sm:hidden">
            {lastNote === undefined ? '–' : `${noteName(lastNote)} · ${lastNote}`}
          </Setting>
          <Setting label={t('gameId')} className="max-sm:w-full">
            <code className="truncate">{shown.id}</code>
            <CopyButton text={shown.id} variant="quiet" />
          </Setting>
        </div>
        {isKit ? (
          <Pads fingers={fingers} firstNote={firstNote} shown={shown} />
        ) : (
          <Keyboard fingers={fingers} firstNote={firstNote} />
        )}
        <p className="text-xs/6 text-muted pointer-coarse:hidden">
          {t.rich('keysHelp', { kbd: (key) => <kbd className="rounded border bg-sunken px-1.5 py-0.5">{key}</kbd> })}
        </p>
      </div>
    </Card>
  );
}

function Setting({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <div className={className}>
      <div className="mb-1 text-xs font-medium text-muted">{label}</div>
      <div className="flex h-9 items-center gap-1.5 font-mono text-[0.8125rem] whitespace-nowrap">{children}</div>
    </div>
  );
}

function LoadState({ loading }: { loading: Loading }) {
  const t = useTranslations('instruments');
  if (loading.state === 'ready') return <Badge tone="green">{t('ready')}</Badge>;
  if (loading.state !== 'loading') return null;
  const { loaded, total } = loading;
  return (
    <label className="flex items-center gap-2 text-xs tabular-nums">
      {total > 0 ? t('loadingSamples', { loaded, total }) : t('loading')}
      <progress className="w-20" value={loaded} max={total || 1} />
    </label>
  );
}
