import type { Viewer } from '@/accounts/viewer';
import { isRefusal, Refusal } from '@/platform/refusal';
import type { FormState } from '@/ui/form';
import { handleForm } from './form-action';

export interface Outcome extends FormState {
  /** Someone else was first. The page has been rendered again with their text. */
  isConflict?: boolean;
}

/** For a control that has no form around it, and so shows a refusal as one sentence. */
export async function attempt(work: (viewer: Viewer) => Promise<unknown>): Promise<Outcome> {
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
