import { clsx } from 'clsx';
import { Ban, CircleCheck, Globe, Link2, Lock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { BoardSummary } from '@/gallery/schemas';
import { PICTURE_SIZE } from '@/gallery/vocabulary';
import { Badge } from '@/ui/badge';
import { Count } from '@/ui/count';
import { Link } from '@/ui/link';
import { filePath } from './addresses';

const LOOKS = {
  public: { Icon: Globe, tone: 'green' },
  unlisted: { Icon: Link2, tone: 'neutral' },
  private: { Icon: Lock, tone: 'amber' },
  takenDown: { Icon: Ban, tone: 'signal' },
} as const;

export function VisibilityBadge({ board }: { board: BoardSummary }) {
  const t = useTranslations('boards.visibility');
  const state = board.takedown ? 'takenDown' : board.visibility;
  const { Icon, tone } = LOOKS[state];
  return (
    <Badge tone={tone}>
      <Icon />
      {t(state)}
    </Badge>
  );
}

export function TestedBadge() {
  const t = useTranslations('boards');
  return (
    <Badge tone="green">
      <CircleCheck />
      {t('passesTests')}
    </Badge>
  );
}

/** Most boards are nearly black, so in the dark theme this is lighter than any surface. */
const BACKDROP = 'bg-[light-dark(var(--color-line),color-mix(in_srgb,var(--color-muted)_48%,transparent))]';

export function Thumbnail({ id, version, className }: { id: string; version?: number; className: string }) {
  return (
    // biome-ignore lint/performance/noImgElement: Next's optimiser would keep a private board's picture for everyone
    <img
      src={filePath(id, 'thumbnail', version)}
      alt=""
      loading="lazy"
      {...PICTURE_SIZE}
      className={clsx('shrink-0', BACKDROP, className)}
    />
  );
}

interface TagLinkProps {
  name: string;
  href?: string;
  boards?: number;
  isChosen?: boolean;
}

export function TagLink({
  name,
  href = `/boards?${new URLSearchParams({ tag: name })}`,
  boards,
  isChosen,
}: TagLinkProps) {
  return (
    <Link
      href={href}
      scroll={isChosen === undefined}
      aria-current={isChosen || undefined}
      className={clsx(
        'inline-flex h-6.5 max-w-full items-center gap-1.5 rounded-full border px-2.5 text-xs transition-colors',
        isChosen ? 'border-ink bg-ink text-surface' : 'bg-surface hover:border-edge',
      )}
    >
      <span className="truncate">{name}</span>
      {boards !== undefined && !isChosen && (
        <span className="font-mono text-muted">
          <Count of={boards} />
        </span>
      )}
      {isChosen && <span aria-hidden>×</span>}
    </Link>
  );
}
