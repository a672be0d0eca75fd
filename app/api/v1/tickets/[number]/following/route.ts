import { apiRoute } from '@/app/_server/api';
import { setFollowing } from '@/tracker/votes';

const setTo = (isOn: boolean) =>
  apiRoute<{ number: string }>(async ({ viewer, params }) =>
    Response.json(await setFollowing(viewer, params.number, isOn)),
  );

export const PUT = setTo(true);
export const DELETE = setTo(false);
