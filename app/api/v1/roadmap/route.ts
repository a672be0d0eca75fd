import { apiRoute } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { readRoadmap } from '@/tracker/releases/roadmap';
import { roadmapQuery } from '@/tracker/releases/schemas';

export const GET = apiRoute(async ({ request, viewer }) =>
  Response.json(await readRoadmap(viewer, parseQuery(roadmapQuery, new URL(request.url).searchParams))),
);
