'use server';

import { redirect } from 'next/navigation';
import { attempt } from '@/app/_server/attempt';
import { handleForm } from '@/app/_server/form-action';
import { dropPlan, editRelease, planRelease, releaseVersion } from '@/tracker/releases/change-releases';
import { releasePath } from '@/tracker/releases/path';
import type { FormState } from '@/ui/form';

export async function planReleaseAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { version }) => {
    redirect(releasePath((await planRelease(viewer, { version })).version));
  });
}

export async function editNotesAction(version: string, edit: { notes?: string; revision?: number }) {
  return attempt((viewer) => editRelease(viewer, String(version), edit));
}

export async function releaseAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await releaseVersion(viewer, String(fields.version), { stamp: 'stamp' in fields });
  });
}

export async function dropPlanAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { version }) => {
    await dropPlan(viewer, String(version));
    redirect('/releases');
  });
}
