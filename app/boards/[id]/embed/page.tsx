import { ExternalLink } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { LazyPlayer } from '@/app/boards/_player/lazy-player';
import { LinkPreview } from '@/app/boards/[id]/link-preview';
import { type BoardPageProps, shownBoard } from '@/app/boards/[id]/shown-board';
import { boardPath, filePath } from '@/app/boards/addresses';
import { ClientMessages } from '@/app/messages/client-messages';
import { bindingsAmong } from '@/gallery/bindings/read-bindings';

export async function generateMetadata(props: BoardPageProps): Promise<Metadata> {
  return { title: (await shownBoard(props)).title };
}

export default async function Embed(props: BoardPageProps) {
  const t = await getTranslations('boards.embed');
  const board = await shownBoard(props);
  return (
    <div className="flex h-dvh flex-col bg-surface">
      <LinkPreview board={board} isEmbed />
      <div className="flex h-9 shrink-0 items-center justify-between gap-4 border-b px-3">
        <h1 className="truncate font-semibold">{board.title}</h1>
        <a
          href={boardPath(board.id, board.pinned)}
          target="_blank"
          rel="noopener"
          className="link flex shrink-0 items-center gap-1.5 text-muted"
        >
          {t('open')}
          <ExternalLink className="size-3.5" />
        </a>
      </div>
      <div className="min-h-0 grow basis-0">
        <ClientMessages of={['player']}>
          <LazyPlayer
            source={filePath(board.id, 'file', board.version)}
            speed={board.ticksPerSecond}
            bindings={bindingsAmong(board.scripts)}
            compact
          />
        </ClientMessages>
      </div>
    </div>
  );
}
