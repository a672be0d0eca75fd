import { clsx } from 'clsx';
import { Flag, TrendingUp, Unplug } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { Finding } from '@/analytics/zoomed-path';
import { filtersOf, zoomedOn } from '@/app/traffic/address';
import { useNavigation } from '@/app/traffic/navigation';
import { useSpikeSummary } from '@/app/traffic/spikes/spike-summary';
import type { Annotations } from '@/app/traffic/spikes/use-annotations';
import { CLOCK, DAY } from '@/app/traffic/use-wording';
import type { Steps } from './steps';

const MARKER_PX = 34;

const KINDS = {
  spike: { Icon: TrendingUp, text: 'text-amber', band: 'border-amber/40 bg-amber/8' },
  outage: { Icon: Unplug, text: 'text-signal', band: 'border-signal/40 bg-signal/8' },
  event: { Icon: Flag, text: 'text-violet', band: 'border-dashed border-violet/50' },
};

/** Something that happened in the chart's range. An event begins and ends at once. */
export interface Mark {
  id: string;
  kind: keyof typeof KINDS;
  fromMs: number;
  toMs: number;
  heading: string;
  text: string;
  /** What a click zooms in on. */
  finding?: Finding;
}

export function useMarks({ spikes, outages, events }: Annotations): Mark[] {
  const t = useTranslations('traffic.marks');
  const format = useFormatter();
  const summaryOf = useSpikeSummary();
  const isFiltered = filtersOf(useNavigation().address).length > 0;
  function mark(kind: Mark['kind'], id: string | number, from: string, to: string, text: string): Mark {
    const [fromMs, toMs] = [Date.parse(from), Date.parse(to)];
    const time = format.dateTime(fromMs, { ...DAY, ...CLOCK });
    const heading = kind !== 'event' && isFiltered ? t('unfiltered', { mark: t(kind, { time }) }) : t(kind, { time });
    return { id: `${kind} ${id} ${from}`, kind, fromMs, toMs, heading, text };
  }
  return [
    ...spikes.map((spike) => ({ ...mark('spike', '', spike.from, spike.to, summaryOf(spike)), finding: spike })),
    ...outages.map((outage) => ({
      ...mark('outage', outage.subject, outage.from, outage.to, outage.host),
      finding: outage,
    })),
    ...events.map(({ id, at, title }) => mark('event', id, at, at, title)),
  ];
}

export function MarkList({ marks }: { marks: Mark[] }) {
  const t = useTranslations('traffic.marks');
  const shown = marks.slice(0, 4);
  return (
    <>
      {shown.map(({ id, kind, heading, text }) => (
        <div key={id} className="not-first:border-t not-first:pt-1.5">
          <p className={`font-medium ${KINDS[kind].text}`}>{heading}</p>
          <p className="line-clamp-4 wrap-anywhere">{text}</p>
        </div>
      ))}
      {marks.length > shown.length && <p className="text-muted">{t('more', { count: marks.length - shown.length })}</p>}
    </>
  );
}

export function Bands({ marks, steps }: { marks: Mark[]; steps: Steps }) {
  return marks.map(({ id, kind, fromMs, toMs }) => {
    const [first, last] = [steps.placeOf(fromMs), steps.placeOf(toMs)];
    return (
      <div
        key={id}
        className={clsx('absolute inset-y-0', kind === 'event' ? 'border-l' : 'border-x', KINDS[kind].band)}
        style={{ left: steps.percentAt(first), width: steps.percentAt(last - first) }}
      />
    );
  });
}

/** Marks that share one marker, since theirs would overlap. A spike or outage comes before the events. */
export interface Cluster {
  place: number;
  marks: [Mark, ...Mark[]];
}

export function clustersOf(marks: Mark[], steps: Steps, widthPx: number): Cluster[] {
  const clusters: Cluster[] = [];
  for (const mark of marks) {
    const place = (steps.placeOf(mark.fromMs) + steps.placeOf(mark.toMs)) / 2;
    const near = clusters.find((other) => (Math.abs(other.place - place) * widthPx) / steps.count < MARKER_PX);
    if (near) near.marks.push(mark);
    else clusters.push({ place, marks: [mark] });
  }
  return clusters.sort((a, b) => a.place - b.place);
}

interface MarkerProps {
  cluster: Cluster;
  steps: Steps;
  /** Given the id of its first mark, or nothing when it is left. */
  onPoint(id?: string): void;
}

export function Marker({ cluster: { place, marks }, steps, onPoint }: MarkerProps) {
  const [{ id, kind, finding }] = marks;
  const { Icon, text } = KINDS[kind];
  const { address, go } = useNavigation();

  function choose() {
    onPoint(finding ? undefined : id);
    if (finding) go(zoomedOn(address, finding));
  }

  return (
    <button
      type="button"
      aria-label={marks.map((mark) => `${mark.heading}: ${mark.text}`).join('; ')}
      style={{ left: steps.percentAt(place) }}
      className={`absolute -top-6.5 flex h-6 min-w-6 -translate-x-1/2 items-center justify-center gap-0.5 rounded-full border border-current/40 bg-surface px-1 font-mono text-[0.6875rem] hover:border-current ${text}`}
      onPointerEnter={() => onPoint(id)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint()}
      onFocus={() => onPoint(id)}
      onBlur={() => onPoint()}
      onKeyDown={({ key }) => key === 'Escape' && onPoint()}
      onClick={choose}
    >
      <Icon className="size-3.5" />
      {marks.length > 1 && marks.length}
    </button>
  );
}
