import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import type { LiveInstrument } from '@/app/instruments/live-instrument';

const SHOWN_FRAMES = 1024;
const METER_DECIBELS = 60;

/** Starts at the steepest rise through zero, so that a held note stands still. */
function trace(waveform: Float32Array, peak: number): string {
  let start = 0;
  let steepest = 0;
  for (let frame = 1; frame < waveform.length - SHOWN_FRAMES; frame++) {
    const [before = 0, value = 0] = [waveform[frame - 1], waveform[frame]];
    if (before > 0 || value <= 0 || value - before <= steepest) continue;
    steepest = value - before;
    start = frame;
  }
  // Quiet sounds are magnified, though never to the height of loud ones.
  const scale = -0.95 / Math.sqrt(Math.max(peak, 0.01));
  const shown = waveform.subarray(start, start + SHOWN_FRAMES);
  return Array.from(shown, (value, x) => `${x},${(value * scale).toFixed(3)}`).join(' ');
}

export function Scope({ live }: { live: LiveInstrument | undefined }) {
  const t = useTranslations('instruments');
  const line = useRef<SVGPolylineElement>(null);
  const meter = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!live) return;
    let wasSilent = false;
    let request = requestAnimationFrame(function draw() {
      request = requestAnimationFrame(draw);
      const waveform = live.waveform();
      const peak = waveform.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      if (peak === 0 && wasSilent) return;
      wasSilent = peak === 0;
      line.current?.setAttribute('points', trace(waveform, peak));
      meter.current?.style.setProperty('scale', `1 ${Math.max(0, 1 + (20 * Math.log10(peak)) / METER_DECIBELS)}`);
    });
    return () => cancelAnimationFrame(request);
  }, [live]);

  return (
    <figure>
      <figcaption className="mb-1 h-4 text-xs font-medium text-muted">{t('waveform')}</figcaption>
      <div className="flex h-14 gap-1.5 sm:h-28">
        <svg
          aria-hidden="true"
          viewBox={`0 -1 ${SHOWN_FRAMES - 1} 2`}
          preserveAspectRatio="none"
          className="h-full w-0 grow rounded-md bg-sunken"
        >
          <polyline
            ref={line}
            points={`0,0 ${SHOWN_FRAMES},0`}
            vectorEffect="non-scaling-stroke"
            className="fill-none stroke-signal stroke-[1.5]"
          />
        </svg>
        <div className="w-2.5 shrink-0 overflow-hidden rounded-sm bg-sunken">
          <div ref={meter} className="h-full origin-bottom scale-y-0 bg-green" />
        </div>
      </div>
    </figure>
  );
}
