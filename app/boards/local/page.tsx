import { pageTitle } from '@/app/_server/page-title';
import { ClientMessages } from '@/app/messages/client-messages';
import { LocalBoard } from './local-board';

export const generateMetadata = pageTitle('player.local.title');

export default function LocalBoardPage() {
  return (
    <ClientMessages of={['player']}>
      <LocalBoard />
    </ClientMessages>
  );
}
