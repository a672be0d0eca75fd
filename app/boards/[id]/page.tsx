import { Download, Pencil } from 'lucide-react';
import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { LazyPlayer } from '@/app/boards/_player/lazy-player';
import { boardPath, filePath } from '@/app/boards/addresses';
import { TagLink, TestedBadge, VisibilityBadge } from '@/app/boards/marks';
import { TakedownNotice } from '@/app/boards/moderation';
import { ClientMessages } from '@/app/messages/client-messages';
import { ModParts } from '@/app/scripts/mod-parts';
import { bindingsAmong } from '@/gallery/bindings/read-bindings';
import type { Board } from '@/gallery/schemas';
import { ButtonLink, buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { Markdown } from '@/ui/markdown';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { CopyLink } from './copy-link';
import { EmbedCode } from './embed-code';
import { LinkPreview } from './link-preview';
import { PartCounts } from './part-counts';
import { ReportCard } from './report-card';
import { type BoardPageProps, shownBoard } from './shown-board';
import { Versions } from './versions';

export async function generateMetadata(props: BoardPageProps): Promise<Metadata> {
  return { title: (await shownBoard(props)).title };
}

function Byline({ board, isNewest }: { board: Board; isNewest: boolean }) {
  const t = useTranslations('boards');
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      {t('byline', { owner: board.owner, createdAt: board.createdAt })}
      <VisibilityBadge board={board} />
      {board.passesTests && isNewest && <TestedBadge />}
    </span>
  );
}

function About({ board: { description, tags } }: { board: Board }) {
  const t = useTranslations('boards');
  if (!description && tags.length === 0) return null;
  return (
    <Card title={t('about')}>
      {description && <Markdown>{description}</Markdown>}
      <div className="flex flex-wrap gap-1.5 not-first:not-empty:mt-4">
        {tags.map((name) => (
          <TagLink key={name} name={name} />
        ))}
      </div>
    </Card>
  );
}

export default async function BoardPage(props: BoardPageProps) {
  const t = await getTranslations('boards');
  const board = await shownBoard(props);
  const { id, stored, version } = board;
  const source = filePath(id, 'file', version);
  const isPublic = !stored || (stored.visibility === 'public' && !stored.takedown);
  const actions = (
    <>
      {stored?.may.edit && (
        <ButtonLink href={`${boardPath(id)}/edit`}>
          <Pencil />
          {t('edit.link')}
        </ButtonLink>
      )}
      <CopyLink path={boardPath(id, board.pinned)}>{t('copyLink')}</CopyLink>
      <a href={source} download className={buttonClass()}>
        <Download />
        {t('download')}
      </a>
    </>
  );
  return (
    <Page
      title={board.title}
      lead={stored ? <Byline board={stored} isNewest={version === stored.version} /> : board.description}
      actions={actions}
    >
      <LinkPreview board={board} />
      {stored && <TakedownNotice board={stored} />}
      {version && version !== stored?.version && (
        <Notice>
          {t('versions.older', { number: version })}{' '}
          <Link href={boardPath(id)} className="link">
            {t('versions.toNewest')}
          </Link>
        </Notice>
      )}
      <ClientMessages of={['player']}>
        <LazyPlayer
          key={source}
          source={source}
          speed={board.ticksPerSecond}
          bindings={bindingsAmong(board.scripts)}
          gallery={{ id, version, mayEdit: stored?.may.edit ?? false, isPublic }}
        />
      </ClientMessages>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_22rem]">
        <div className="flex min-w-0 flex-col gap-4">
          {stored && <About board={stored} />}
          <ModParts board={board} />
          <PartCounts board={board} />
        </div>
        <div className="flex flex-col gap-4">
          {stored && <Versions board={stored} shown={version} />}
          {stored?.visibility !== 'private' && !stored?.takedown && <EmbedCode board={board} />}
          {stored && <ReportCard board={stored} />}
        </div>
      </div>
    </Page>
  );
}
