import { pageTitle } from '@/app/_server/page-title';
import { ClientMessages } from '@/app/messages/client-messages';
import { bindingsAmong, listSharedScripts } from '@/gallery/bindings/read-bindings';
import { LocalBoard } from './local-board';

export const generateMetadata = pageTitle('player.local.title');

export default async function LocalBoardPage() {
  return (
    <ClientMessages of={['player']}>
      <LocalBoard bindings={bindingsAmong(await listSharedScripts())} />
    </ClientMessages>
  );
}
