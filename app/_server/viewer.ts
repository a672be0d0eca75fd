import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { viewerOfSession } from '@/accounts/sessions';
import { hasRole, type Member, type Role, type Viewer } from '@/accounts/viewer';
import { isRefusal } from '@/platform/refusal';

/** Who is looking at this page or calling this action. */
export const currentViewer = cache(async (): Promise<Viewer> => viewerOfSession(await headers()));

export const signInPath = (returnTo: string) => `/sign-in?next=${encodeURIComponent(returnTo)}`;

/** For a page that needs a role: a visitor signs in and comes back to `path`, and a lesser role is told why not. */
export async function pageMember(role: Role, path: string): Promise<Member> {
  const viewer = await currentViewer();
  if (!viewer) redirect(signInPath(path));
  if (!hasRole(viewer, role)) redirect(`/no-access?role=${role}`);
  return viewer;
}

/** Shows the 404 page for what does not exist or is hidden from the viewer. */
export async function orNotFound<T>(reading: Promise<T>): Promise<T> {
  try {
    return await reading;
  } catch (error) {
    if (isRefusal(error) && error.kind === 'notFound') notFound();
    throw error;
  }
}
