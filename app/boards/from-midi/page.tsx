import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, signInPath } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { MidiConverter } from './midi-converter';

export const generateMetadata = pageTitle('music.title');

export default async function FromMidiPage() {
  const signIn = (await currentViewer()) ? undefined : signInPath('/boards/from-midi');
  return (
    <ClientMessages of={['music', 'player', 'boards']}>
      <MidiConverter signIn={signIn} />
    </ClientMessages>
  );
}
