import { Download } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { currentViewer, orNotFound } from '@/app/_server/viewer';
import { LazyPlayer } from '@/app/boards/_player/lazy-player';
import { ClientMessages } from '@/app/messages/client-messages';
import { DEFAULT_TICKS_PER_SECOND } from '@/circuit/sim/simulator';
import { isKeeper } from '@/gallery/access';
import { findExample } from '@/gallery/example-boards';
import { getBoard } from '@/gallery/read-boards';
import { buttonClass } from '@/ui/button';
import { Page } from '@/ui/page';
import { CopyLink } from './copy-link';
import { Manage } from './manage';

interface Props {
  params: Promise<{ id: string }>;
}

const describe = cache(async (id: string) => {
  const t = await getTranslations('boards');
  const example = findExample(id);
  if (example) {
    const [title, lead] = [t(`examples.${example.id}.title`), t(`examples.${example.id}.text`)];
    return { title, lead, speed: example.ticksPerSecond, stored: undefined };
  }
  const stored = await orNotFound(getBoard(id));
  const { title, owner, createdAt, components, wires } = stored;
  const lead = t('byline', { owner: owner.name, createdAt, counts: t('counts', { components, wires }) });
  return { title, lead, speed: DEFAULT_TICKS_PER_SECOND, stored };
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, lead, stored } = await describe((await params).id);
  return { title, description: lead, robots: { index: !stored } };
}

export default async function BoardPage({ params }: Props) {
  const { id } = await params;
  const t = await getTranslations('boards');
  const { title, lead, speed, stored } = await describe(id);
  const fileUrl = `/api/v1/boards/${id}/file`;
  const actions = (
    <>
      <CopyLink>{t('copyLink')}</CopyLink>
      <a href={fileUrl} download className={buttonClass()}>
        <Download />
        {t('download')}
      </a>
    </>
  );
  return (
    <Page title={title} lead={lead} actions={actions}>
      <ClientMessages of={['player']}>
        <LazyPlayer key={id} source={fileUrl} speed={speed} />
      </ClientMessages>
      {stored && isKeeper(await currentViewer(), stored) && <Manage board={stored} />}
    </Page>
  );
}
