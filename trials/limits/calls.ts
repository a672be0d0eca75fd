// The parts of a case. Each gets a new account and the portal, sets up what it needs, and gives the call to try.
import { formOf } from '@/e2e/portal-calls';
import { endless, formOfFiles, SAVE, sendUntilAnswered, times } from './oversized';

export const JSON_TYPE = { 'Content-Type': 'application/json' };
export const long = (length) => 'a'.repeat(length);
export const bug = (more) => ({ type: 'bug', title: 'Relay', ...more });

export const sends = (method, path, body) => async (me) => {
  const made = await (typeof body === 'function' ? body() : body);
  return () => me.call(method, `/api/v1${path}`, made);
};
export const posts = (path, body) => sends('POST', path, body);
export const attaches = (name, bytes) => posts('/attachments', async () => formOfFiles([name, await bytes()]));
export const shares = (name, bytes) => posts('/boards', () => formOfFiles([name, bytes()]));

export const headersOf = (me, { url }) => ({ cookie: me.cookie(), origin: url, 'content-type': 'multipart/form-data' });
/** With no stated length, the limit is met only as the body comes. */
export const streams =
  (method, path, statedBytes?, chunks = endless) =>
  (me, portal) =>
  () => {
    const headers = { ...headersOf(me, portal), ...(statedBytes && { 'content-length': statedBytes }) };
    return sendUntilAnswered(portal.url + path, { method, headers }, statedBytes ? [long(9)] : chunks());
  };
export const sendsZip = (zip) => (me, portal) => {
  const bytes = zip();
  return streams('POST', '/api/v1/instruments', undefined, () => [bytes])(me, portal);
};

/** The call that comes after `most` like it. */
export const repeats = (most, make) => async (me, portal) => {
  const call = await make(me, portal);
  for (let count = 0; count < most; count++) await call(count);
  return () => call(most);
};
export const acts = (name, fields) => (me) => (count) => me.act(name, [{}, formOf(fields(count, me))]);

export const addBoard = (me) => me.api('POST', '/boards', formOfFiles(['a.partialworld', SAVE]));
export const newInstrument = (me) => me.call('POST', '/api/v1/instruments', { title: 'Kit' }, JSON_TYPE);
export const fileOfInstrument = async (me, path = 'a.wav') =>
  `/api/v1/instruments/${JSON.parse((await newInstrument(me)).text).id}/file?path=${path}`;
export const onTicket = (method, path, body?) => async (me) =>
  sends(method, `/tickets/${(await me.api('POST', '/tickets', bug())).number}${path}`, body)(me);

/** Leaves `count` calls under way while the last is tried. */
export const besides = (count, open, last) => async (me, portal) => {
  const held = [];
  while (held.length < count) held.push(...(await Promise.all(times(50, (n) => open(portal, held.length + n)))));
  const call = await last(me, portal);
  return () => call().finally(() => Promise.all(held.map((release) => release())));
};

export const withoutRoom = (make) => async (me, portal) => {
  const call = await make(me, portal);
  portal.sqlite.prepare('INSERT INTO StorageQuota VALUES (?, 0)').run(me.id);
  return call;
};

/** Fills a table with copies of the row that the first call makes, so that the second is past the limit. */
export const fills = (table, copies, changed, make) => async (me, portal) => {
  const call = await make(me, portal);
  await call(0);
  portal.copyLastRow(table, copies, changed);
  return () => call(1);
};

export const onBoard = (method, path, body) => async (me) => {
  const { id } = await addBoard(me);
  return (count = 0) => me.call(method, `/api/v1/boards/${id}${path(count)}`, body);
};

export const openStream = async (url, address) => {
  const { body } = await fetch(`${url}/api/v1/tickets/live`, { headers: { 'x-forwarded-for': address } });
  // Unless it has a reader, a body is cancelled once its response is collected.
  const reader = body.getReader();
  return () => reader.cancel();
};
