import { listViews } from '@/accounts/saved-views';
import { currentViewer } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { SavedViewsMenu } from './saved-views-menu';

/** The menu that saves and opens addresses of the list at `page`. A visitor gets none. */
export async function SavedViews({ page }: { page: string }) {
  const viewer = await currentViewer();
  if (!viewer) return null;
  return (
    <ClientMessages of={['views']}>
      <SavedViewsMenu page={page} views={await listViews(viewer, { page })} />
    </ClientMessages>
  );
}
