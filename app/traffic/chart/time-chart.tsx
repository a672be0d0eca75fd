import { useEffect, useRef, useState } from 'react';
import type { TrafficDashboard } from '@/analytics/figures';
import type { Unit } from '@/app/traffic/metrics';
import type { Annotations } from '@/app/traffic/spikes/use-annotations';
import { ChartOverlay } from './chart-overlay';
import { useMarks } from './marks';
import { Plot } from './plot';
import type { Series } from './series';
import { Steps } from './steps';

const INSET = { top: 32, right: 20, bottom: 26, left: 56 };

interface TimeChartProps {
  figures: TrafficDashboard;
  series: Series[];
  unit: Unit;
  isApproximate: boolean;
  annotations: Annotations;
}

export function TimeChart({ figures: { timeline, range }, series, unit, isApproximate, annotations }: TimeChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const steps = new Steps(
    timeline.map(({ time }) => time),
    range.to,
  );
  const marks = useMarks(annotations);
  const shared = size && { steps, step: range.step, series, unit, inset: INSET, width: size.width };
  return (
    <div ref={frame} className="peer relative h-60 sm:h-72">
      {shared && (
        <>
          <div aria-hidden inert className="absolute inset-0">
            <Plot {...shared} height={size.height} />
          </div>
          <ChartOverlay {...shared} marks={marks} isApproximate={isApproximate} />
        </>
      )}
    </div>
  );
}
