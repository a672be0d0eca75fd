import { httpFolder } from './http-folder';

// What the build writes under public/generated, and where the portal serves it.
export const WORKLET_FILE = 'sampler-worklet.js';
export const RENDER_WORKER_FILE = 'render-worker.js';
export const BANK_FOLDER = 'instruments';

export const WORKLET_URL = `/generated/${WORKLET_FILE}`;
export const RENDER_WORKER_URL = `/generated/${RENDER_WORKER_FILE}`;
export const BANK_URL = `/generated/${BANK_FOLDER}/`;

export const bankFolder = httpFolder(BANK_URL);
