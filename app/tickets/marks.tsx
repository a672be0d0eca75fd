import { clsx } from 'clsx';
import { Bug, Lightbulb, Lock, MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import type { Status, TicketType } from '@/tracker/vocabulary';
import { Badge, type Tone } from '@/ui/badge';
import { SheetIcon } from '@/ui/icon-sheet';

export const TYPE_ICONS = { bug: Bug, feature: Lightbulb, feedback: MessageCircle };
const TYPE_COLOURS = { bug: 'text-signal', feature: 'text-violet', feedback: 'text-teal' };

const STATUS_TONES: Record<Status, Tone> = {
  new: 'blue',
  confirmed: 'teal',
  needs_info: 'amber',
  in_progress: 'violet',
  fixed: 'green',
  wont_fix: 'neutral',
  duplicate: 'neutral',
};

/** `fromSheet` is for a page that has TYPE_ICONS in an IconSheet. */
export function TypeMark({ type, fromSheet }: { type: TicketType; fromSheet?: boolean }) {
  const t = useTranslations('tickets');
  const Icon = TYPE_ICONS[type];
  const look = `size-3.5 ${TYPE_COLOURS[type]}`;
  return (
    <span className="inline-flex items-center gap-1.5 align-bottom">
      {fromSheet ? <SheetIcon name={type} className={look} /> : <Icon className={look} />}
      {t(`types.${type}`)}
    </span>
  );
}

export function StatusMark({ status }: { status: Status }) {
  const t = useTranslations('tickets');
  return <Badge tone={STATUS_TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}

/** A row of five lamps, with as many lit as the priority is high. */
export function PriorityMark({ priority }: { priority: number | null }) {
  const t = useTranslations('tickets');
  const name = t('priority', { level: String(priority) });
  if (priority === null) return <span className="text-muted">{name}</span>;
  return (
    <span
      title={name}
      className={clsx('inline-flex items-center gap-2 font-mono', priority >= 4 && 'font-semibold text-signal')}
    >
      {priority}
      <span className="priority-lamps" style={{ '--lit': priority } as CSSProperties} />
    </span>
  );
}

export function PrivateMark() {
  const t = useTranslations('tickets');
  return (
    <Badge>
      <Lock />
      {t('private')}
    </Badge>
  );
}

export function LockedMark() {
  return <Badge tone="amber">{useTranslations('tickets')('locked')}</Badge>;
}

export function HiddenMark() {
  return <Badge tone="signal">{useTranslations('tickets')('hidden')}</Badge>;
}

export function LabelMarks({ labels }: { labels: string[] }) {
  return labels.map((name) => (
    <bdi key={name} className="mr-1 inline-block rounded-full border px-2 text-xs/5 font-medium text-ink">
      {name}
    </bdi>
  ));
}
