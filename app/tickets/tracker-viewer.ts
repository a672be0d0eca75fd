import { maySeeTracker } from '@/accounts/site-access';
import type { Viewer } from '@/accounts/viewer';
import { currentViewer, pageMember } from '@/app/_server/viewer';

/** For a public page of the tracker. In a closed beta a visitor signs in and comes back to `path`. */
export async function trackerViewer(path: string): Promise<Viewer> {
  const viewer = await currentViewer();
  return maySeeTracker(viewer) ? viewer : pageMember('tester', path);
}
