import { currentViewer } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { CommentEditor } from './comment-editor';

/** For a `<Form resetWhenDone>`. It sends `body`, `draftKey` and `attachments`, and keeps its draft until then. */
export async function CommentField({ number, label }: { number: number; label: string }) {
  const draftName = `${(await currentViewer())?.id}.comment.${number}`;
  return (
    <ClientMessages of={['filing']}>
      <CommentEditor key={draftName} draftName={draftName} draftKey={crypto.randomUUID()} label={label} />
    </ClientMessages>
  );
}
