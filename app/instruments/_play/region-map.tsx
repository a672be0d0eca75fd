import { useTranslations } from 'next-intl';
import { type PointerEvent, useEffect, useMemo, useState } from 'react';
import type { LiveInstrument, Report } from '@/app/instruments/live-instrument';
import type { SoundingRegion } from '@/audio/engine/engine';
import { noteName } from '@/audio/sfz/note-names';
import { clamp } from '@/audio/sfz/opcodes';
import { type Region, rangesOf } from '@/audio/sfz/region';
import type { Fingers } from './use-fingers';

/** Keys across, velocities up. */
const SIDE = 128;
const LABELLED_KEYS = [12, 36, 60, 84, 108];
const POLL_MILLISECONDS = 40;

const box = (left: number, right: number, low: number, high: number) =>
  `M${left} ${SIDE - 1 - high}H${right + 1}V${SIDE - low}H${left}z`;

/** One path for any number of regions. Round robins share a box. */
function outline(regions: Region[]): string {
  const boxes = regions
    .map(rangesOf)
    .filter(({ lokey, hikey, lovel, hivel }) => lokey <= hikey && lovel <= hivel)
    .map(({ lokey, hikey, lovel, hivel }) => box(lokey, hikey, lovel, hivel));
  return [...new Set(boxes)].join('');
}

function useSounding(live: LiveInstrument | undefined): SoundingRegion[] {
  const [sounding, setSounding] = useState<SoundingRegion[]>([]);
  useEffect(() => {
    if (!live) return;
    let isCurrent = true;
    const poll = async () => {
      while (isCurrent) {
        const now = await live.sampler.sounding();
        if (isCurrent) setSounding((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      }
    };
    // A sampler that cannot answer fails to load too, which is shown.
    poll().catch(() => {});
    return () => {
      isCurrent = false;
      setSounding([]);
    };
  }, [live]);
  return sounding;
}

const NO_REGIONS: Region[] = [];

interface RegionMapProps {
  live?: LiveInstrument;
  report?: Report;
  fingers: Fingers;
}

/** Lights the regions that sound. A press plays the key and velocity under it. */
export function RegionMap({ live, report, fingers }: RegionMapProps) {
  const t = useTranslations('instruments.map');
  const regions = report?.regions ?? NO_REGIONS;
  const sounding = useSounding(live);
  const all = useMemo(() => outline(regions), [regions]);
  const lit = sounding.flatMap(({ region }) => regions[region] ?? []);
  const notes = sounding.map(({ key, velocity }) => box(key, key, Math.max(0, velocity - 5), velocity));
  const samples = [...new Set(lit.flatMap(({ sample }) => sample?.split('/').at(-1)?.split(':')[0] ?? []))];

  function press({ button, pointerId, clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>) {
    if (button !== 0) return;
    const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
    const step = (share: number, lowest: number) => clamp(Math.floor(share * SIDE), lowest, SIDE - 1);
    currentTarget.setPointerCapture(pointerId);
    fingers.place(`pointer ${pointerId}`, step((clientX - left) / width, 0), step((bottom - clientY) / height, 1));
  }

  return (
    <figure className="min-w-0">
      <figcaption className="mb-1 flex h-4 justify-between gap-4 text-xs text-muted">
        <span className="shrink-0 font-medium">
          {report ? t('title', { count: report.regionCount }) : t('loading')}
        </span>
        <span className="truncate font-mono text-signal">{samples.join(', ')}</span>
      </figcaption>
      <svg
        role="img"
        aria-label={t('label')}
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        preserveAspectRatio="none"
        className="h-28 w-full cursor-crosshair rounded-md bg-sunken *:[vector-effect:non-scaling-stroke]"
        onPointerDown={press}
        onLostPointerCapture={({ pointerId }) => fingers.place(`pointer ${pointerId}`)}
      >
        <path d={all} className="fill-blue/15 stroke-blue/45" />
        <path d={outline(lit)} className="fill-signal/40 stroke-signal" />
        <path d={notes.join('')} className="fill-ink" />
      </svg>
      <div aria-hidden="true" className="relative h-4 font-mono text-[0.6875rem]/4 text-muted">
        {LABELLED_KEYS.map((key) => (
          <span
            key={key}
            className="absolute border-l border-edge pt-0.5 pl-1"
            style={{ left: `${(100 * key) / SIDE}%` }}
          >
            {noteName(key)}
          </span>
        ))}
      </div>
    </figure>
  );
}
