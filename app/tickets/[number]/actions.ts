'use server';

import type { Viewer } from '@/accounts/viewer';
import { handleForm } from '@/app/_server/form-action';
import { isRefusal, Refusal } from '@/platform/refusal';
import { addComment } from '@/tracker/add-comment';
import { idsOf } from '@/tracker/attachments/schemas';
import { type CommentAddress, deleteComment, editComment } from '@/tracker/edit-comment';
import { editTicket } from '@/tracker/edit-ticket';
import type { TicketEditInput } from '@/tracker/schemas';
import { meToo, setFollowing, setVote } from '@/tracker/votes';
import type { FormState } from '@/ui/form';

export interface Outcome extends FormState {
  /** Someone else was first. The page has been rendered again with their text. */
  isConflict?: boolean;
}

/** For a control that has no form around it, and so shows a refusal as one sentence. */
async function attempt(work: (viewer: Viewer) => Promise<unknown>): Promise<Outcome> {
  let isConflict = false;
  const state = await handleForm(new FormData(), async (viewer) => {
    await work(viewer).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      isConflict = error.kind === 'conflict';
      throw new Refusal(error.kind, error.message);
    });
  });
  return isConflict ? { isConflict } : state;
}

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
