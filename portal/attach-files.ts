import type { Member } from '@/accounts/viewer';
import { withThread } from '@/gallery/limited-thread';
import { Refusal } from '@/platform/refusal';
import type { Attachment } from '@/tracker/attachments/schemas';
import { uploadAttachments } from '@/tracker/attachments/upload';
import type { AttachAnswer, AttachQuestion } from './upload-worker';

/** The largest logs take longer than any board, and are held in several forms at once. */
const LIMITS = { seconds: 300, megabytes: 3072 };

type AskToAttach = (question: AttachQuestion) => Promise<AttachAnswer>;

/** Stores what a member sent for a ticket or comment. It is unpacked and scrubbed off the request thread. */
export function attachFiles(member: Member, sent: File[]): Promise<Attachment[]> {
  const files = sent.map((blob) => ({ path: blob.name, blob }));
  return uploadAttachments(member, async () => {
    const answer = await withThread(member.id, (ask: AskToAttach) => ask({ job: 'attach', files }), LIMITS);
    if ('message' in answer) throw new Refusal(answer.kind, answer.message);
    return answer;
  });
}
