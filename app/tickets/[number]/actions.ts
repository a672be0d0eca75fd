'use server';

import { attempt } from '@/app/_server/attempt';
import { handleForm } from '@/app/_server/form-action';
import { addComment } from '@/tracker/add-comment';
import { idsOf } from '@/tracker/attachments/schemas';
import { type CommentAddress, deleteComment, editComment } from '@/tracker/edit-comment';
import { editTicket } from '@/tracker/edit-ticket';
import type { TicketEditInput } from '@/tracker/schemas';
import { meToo, setFollowing, setVote } from '@/tracker/votes';
import type { FormState } from '@/ui/form';

export async function editTicketAction(number: number, edit: TicketEditInput) {
  return attempt((viewer) => editTicket(viewer, number, edit));
}

export async function voteAction(number: number, isFor: boolean) {
  return attempt((viewer) => setVote(viewer, number, isFor));
}

export async function followAction(number: number, isFollowing: boolean) {
  return attempt((viewer) => setFollowing(viewer, number, isFollowing));
}

export async function meTooAction(number: number, version?: string) {
  return attempt((viewer) => meToo(viewer, number, { version }));
}

export async function editCommentAction(address: CommentAddress, edit: object) {
  return attempt((viewer) => editComment(viewer, address, edit));
}

export async function deleteCommentAction(address: CommentAddress) {
  return attempt((viewer) => deleteComment(viewer, address));
}

export async function commentAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { number, body, draftKey, attachments, ...rest }) => {
    const comment = { body, draftKey, attachments: idsOf(attachments), private: 'private' in rest };
    await addComment(viewer, String(number), comment);
  });
}
