import { useTranslations } from 'next-intl';
import type { Definition } from '@/gallery/bindings/schemas';
import { Badge } from '@/ui/badge';

const TONES = { board: 'blue', published: 'green', builtIn: 'neutral', none: 'amber' } as const;

export function OriginBadge({ origin = 'none' }: { origin?: Definition['origin'] | 'none' }) {
  return <Badge tone={TONES[origin]}>{useTranslations('scripts.origins')(origin)}</Badge>;
}
