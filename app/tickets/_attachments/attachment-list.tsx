import { ClientMessages } from '@/app/messages/client-messages';
import type { Attachment } from '@/tracker/attachments/schemas';
import { AttachedFile } from './attached-file';

/** The files of one ticket or comment. */
export function AttachmentList({ attachments }: { attachments: Attachment[] }) {
  if (attachments.length === 0) return null;
  return (
    <ClientMessages of={attachments.some(({ kind }) => kind === 'board') ? ['filing', 'player'] : ['filing']}>
      <ul className="flex min-w-0 flex-col gap-2">
        {attachments.map((file) => (
          <AttachedFile key={file.id} file={file} />
        ))}
      </ul>
    </ClientMessages>
  );
}
