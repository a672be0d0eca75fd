import { apiRoute } from '@/app/_server/api';
import { setVote } from '@/tracker/votes';

const setTo = (isOn: boolean) =>
  apiRoute<{ number: string }>(async ({ viewer, params }) => Response.json(await setVote(viewer, params.number, isOn)));

export const PUT = setTo(true);
export const DELETE = setTo(false);
