import { apiRoute } from '@/app/_server/api';
import { Refusal } from '@/platform/refusal';

const noSuchRoute = apiRoute(async () => {
  throw new Refusal('notFound', 'There is no such route. /api/v1/openapi.json lists them.');
});

export { noSuchRoute as GET, noSuchRoute as POST, noSuchRoute as PUT, noSuchRoute as PATCH, noSuchRoute as DELETE };
