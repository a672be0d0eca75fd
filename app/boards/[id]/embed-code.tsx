import { useTranslations } from 'next-intl';
import { embedPath } from '@/app/boards/addresses';
import { settings } from '@/platform/settings';
import { Card } from '@/ui/card';
import { CodeBlock } from '@/ui/copy';
import type { ShownBoard } from './shown-board';

export function EmbedCode({ board: { id, title, pinned } }: { board: ShownBoard }) {
  const t = useTranslations('boards.embed');
  const source = settings.origin + embedPath(id, pinned);
  const name = title.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return (
    <Card title={t('heading')}>
      <p className="mb-2 text-muted">{t('hint')}</p>
      <CodeBlock>
        {`<iframe src="${source}" title="${name}" width="800" height="500" style="border:0;max-width:100%" allow="autoplay; fullscreen" loading="lazy"></iframe>`}
      </CodeBlock>
    </Card>
  );
}
