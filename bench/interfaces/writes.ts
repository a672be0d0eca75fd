// Each story makes something, changes it and takes it away again, so that a round leaves the sizes about as they were.
import { zipSync } from 'fflate';
import { buildLargeBoard } from '@/bench/board-load/large-board';
import { generateTickets } from '@/bench/tickets/generate';
import type { Call, Sent } from './call';
import { type Filled, wrongLogName } from './fill';
import { gameLog, instrumentFiles, MOD_PART, MOD_SCRIPT, sample, smallBoard, ticketsCsv, xorNetlist } from './inputs';
import { emailOf, PASSWORD, ROUNDS, removedId, type Size, TESTER, times, versionOf } from './sizes';
import type { Story } from './timings';

/** Its names leave out `/api/v1`. */
type Api = (name: string, sent?: Sent) => ReturnType<Call>;

function formOf(name: string, content: Uint8Array | string): FormData {
  const form = new FormData();
  form.set('file', new File([content as BlobPart], name));
  return form;
}

function trackerStories(api: Api, { ticket, testerToken: token }: Filled, size: Size): Story[] {
  const drafts = [...generateTickets(ROUNDS)];
  const at = [ticket];
  const logOf = (mark: string) => gameLog(1, versionOf(size.releases - 2), mark);
  const upload = async (mark: string) =>
    (await api('POST /attachments', { body: formOf('Player.log', logOf(mark)), token })).items[0]!.id;
  return [
    async (round) => {
      const { title, body } = drafts[round]!;
      const attachments = [await upload(`filed ${round}`)];
      await api('POST /search/similar', { json: { title, body }, token });
      await api('POST /crashes/matches', { json: { body, attachments }, token });
      const { number } = await api('POST /tickets', { json: { type: 'bug', title, body, attachments }, token });
      await api('PATCH /tickets/{number}', { at: [number], json: { duplicateOf: ticket } });
      await api('PATCH /attachments/{id}', { at: attachments, json: { private: true } });
      await api('DELETE /attachments/{id}', { at: attachments });
    },
    async (round) => {
      const { id } = await api('POST /tickets/{number}/comments', { at, json: { body: drafts[round]!.body } });
      await api('PATCH /tickets/{number}/comments/{id}', { at: [ticket, id], json: { body: 'Still there.' } });
      await api('DELETE /tickets/{number}/comments/{id}', { at: [ticket, id] });
    },
    async () => {
      await api('POST /tickets/{number}/me-too', { at, json: { version: versionOf(0) }, token });
      await api('DELETE /tickets/{number}/vote', { at, token });
      await api('DELETE /tickets/{number}/following', { at, token });
      await api('PUT /tickets/{number}/following', { at, token });
      const untilEvent = () => api('PUT /tickets/{number}/vote', { at });
      await api('GET /tickets/live', { untilEvent });
      await api('DELETE /tickets/{number}/vote', { at });
    },
    (round) => {
      const numbers = times(25, (place) => size.tickets - place);
      return api('PATCH /tickets', { json: { numbers, edit: { addLabels: [`round-${round}`] } } });
    },
    (round) => api('POST /inbox/read', { json: { numbers: times(25, (place) => 1 + 25 * round + place) } }),
    (round) => api('POST /tickets/import', { body: ticketsCsv(size.importedTickets, `api${round}`) }),
    async (round) => {
      const [version, dropped] = [`1.${round}`, `2.${round}`];
      for (const planned of [version, dropped]) await api('POST /releases', { json: { version: planned } });
      await api('PATCH /releases/{version}', { at: [version], json: { notes: 'Saves load faster.' } });
      await api('POST /releases/{version}/release', { at: [version], json: { stamp: true } });
      await api('DELETE /releases/{version}', { at: [dropped] });
    },
    async () => {
      const { id } = await api('POST /views', { json: { page: '/tickets', name: 'Saves', query: 'q=label:saves' } });
      await api('DELETE /views/{id}', { at: [id] });
    },
  ];
}

function galleryStories(api: Api, { testerToken: token }: Filled, size: Size): Story[] {
  const save = buildLargeBoard(size.components);
  const { netlist, dataSet } = xorNetlist(size.gates);
  const zip = zipSync(instrumentFiles(size.regions)) as BodyInit;
  const script = { source: MOD_SCRIPT };
  const reason = { reason: 'It flashes.' };
  return [
    async (round) => {
      const at = [(await api('POST /boards', { body: formOf('data.partialworld', save) })).id];
      await api('PATCH /boards/{id}', { at, json: { tags: ['logic'], visibility: 'public' } });
      await api('POST /boards/{id}/versions (small)', {
        at,
        body: formOf('data.partialworld', smallBoard(`${round}`)),
      });
      await api('PUT /boards/{id}/scripts/{typeId}', { at: [...at, MOD_PART], json: script });
      await api('DELETE /boards/{id}/scripts/{typeId}', { at: [...at, MOD_PART] });
      await api('POST /boards/{id}/versions', { at, body: formOf('xor.bench', netlist.join('\n')) });
      await api('PUT /boards/{id}/data-sets/{name}', { at: [...at, 'All'], body: dataSet });
      await api('GET /boards/{id}/data-sets/{name}', { at: [...at, 'All'] });
      await api('DELETE /boards/{id}/data-sets/{name}', { at: [...at, 'All'] });
      await api('DELETE /boards/{id}/versions/{number}', { at: [...at, 1] });
      await api('POST /boards/{id}/reports', { at, json: reason, token });
      await api('DELETE /boards/{id}/reports', { at });
      await api('PUT /boards/{id}/takedown', { at, json: reason });
      await api('DELETE /boards/{id}/takedown', { at });
      await api('DELETE /boards/{id}', { at });
    },
    async () => {
      await api('PUT /scripts/{typeId}', { at: [MOD_PART], json: script });
      await api('DELETE /scripts/{typeId}', { at: [MOD_PART] });
    },
    async () => {
      const { id } = await api('POST /instruments', { query: 'title=Piano', body: zip });
      await api('PUT /instruments/{id}/file', { at: [id], query: 'path=more.wav', body: sample(48_000, 99) });
      await api('PATCH /instruments/{id}', { at: [id], json: { visibility: 'public' } });
      await api('PUT /instruments/assignments', { json: { gameId: 'Mod.Piano', uploadId: id, file: 'piano.sfz' } });
      await api('DELETE /instruments/assignments', { query: 'gameId=Mod.Piano' });
      await api('DELETE /instruments/{id}', { at: [id] });
    },
  ];
}

function peopleStories(api: Api, { leaverTokens }: Filled): Story[] {
  return [
    async (round) => {
      const [id, email] = [removedId(round), emailOf(removedId(round))];
      const at = [id];
      await api('POST /people', { json: { email: emailOf(`new-${round}`) } });
      await api('POST /people/password-mail', { json: { email } });
      await api('POST /people/{id}/password-link', { at });
      await api('PUT /admin/people/{id}/quota', { at, json: { gigabytes: 2 } });
      await api('PUT /people/{id}/ban', { at, json: { reason: 'Spam', hideWriting: true } });
      await api('DELETE /people/{id}/ban', { at });
      await api('PATCH /people/{id}', { at, json: { role: 'staff' } });
      await api('POST /admin/people/{id}/deletion', { at, json: { email, eraseText: true } });
    },
    (round) => api('POST /people/me/deletion', { json: { password: PASSWORD }, token: leaverTokens[round] }),
    (round) => api('PATCH /people/me', { json: { name: `Admin ${round}` } }),
    (round) => api('PATCH /people/access', { json: { signUp: round % 2 === 0 ? 'invitation' : 'open' } }),
    async () => {
      const { id } = await api('POST /people/invitations', { json: { note: TESTER } });
      await api('DELETE /people/invitations/{id}', { at: [id] });
    },
  ];
}

function adminStories(api: Api, webhookUrl: string): Story[] {
  return [
    async () => {
      const json = { url: webhookUrl, topics: ['ticket.filed'], allowPrivateAddress: true };
      const at = [(await api('POST /webhooks', { json })).id];
      await api('POST /webhooks/{id}/test', { at });
      await api('DELETE /webhooks/{id}', { at });
    },
    async () => {
      const { id } = await api('POST /events', { json: { title: 'www 2.0', kind: 'deploy' } });
      await api('DELETE /events/{id}', { at: [id] });
    },
    async () => {
      await api('POST /admin/sites', { json: { host: 'example.org' } });
      await api('DELETE /admin/sites/{host}', { at: ['example.org'] });
    },
    (round) => api('DELETE /admin/tokens/{id}', { at: [`token-${round}`] }),
    (round) => api('PUT /admin/retention', { json: { days: 400 + round } }),
    (round) => api('PATCH /admin/storage/quotas', { json: { tester: 5 + round } }),
    (round) => api('DELETE /admin/sources/{source}', { at: [wrongLogName(round)] }),
  ];
}

export function writes(call: Call, filled: Filled, size: Size, webhookUrl: string): Story[] {
  const api: Api = (name, sent) => call(name.replace(' ', ' /api/v1'), sent);
  return [
    ...trackerStories(api, filled, size),
    ...galleryStories(api, filled, size),
    ...peopleStories(api, filled),
    ...adminStories(api, webhookUrl),
    () => call('POST /api/auth/unsubscribe', { query: `token=${filled.unsubscribeToken}` }),
  ];
}
