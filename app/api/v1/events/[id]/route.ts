import { apiRoute, noContent } from '@/app/_server/api';
import { deleteEvent } from '@/portal/events';

export const DELETE = apiRoute<{ id: string }>(({ viewer, params }) => deleteEvent(viewer, params.id).then(noContent));
