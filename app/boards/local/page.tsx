import type { SearchParams } from '@/app/_lists/address';
import { pageTitle } from '@/app/_server/page-title';
import { ClientMessages } from '@/app/messages/client-messages';
import { attachmentFilePath } from '@/app/tickets/_attachments/requests';
import { bindingsAmong, listSharedScripts } from '@/gallery/bindings/read-bindings';
import { LocalBoard } from './local-board';

export const generateMetadata = pageTitle('player.local.title');

export default async function LocalBoardPage({ searchParams }: { searchParams: SearchParams }) {
  const { attachment } = await searchParams;
  const attached = typeof attachment === 'string' ? attachmentFilePath(attachment) : undefined;
  return (
    <ClientMessages of={['player']}>
      <LocalBoard bindings={bindingsAmong(await listSharedScripts())} attached={attached} />
    </ClientMessages>
  );
}
