// A little of everything that a portal stores, and all of it as its users see it.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { addToken } from '@/accounts/api-tokens';
import { addPerson } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';
import { trafficReport } from '@/analytics/traffic-report';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { storeDataSet } from '@/gallery/data-sets/write-data-set';
import { createUpload } from '@/gallery/instruments/create-upload';
import { putFile } from '@/gallery/instruments/put-file';
import { findFile } from '@/gallery/instruments/read-uploads';
import { findBoardFile } from '@/gallery/read-files';
import { reportBoard } from '@/gallery/reports';
import { uploadBoard, uploadVersion } from '@/gallery/upload-board';
import { listSources } from '@/ingest/sources';
import { database } from '@/platform/database/client';
import { storedFilePath } from '@/platform/file-store';
import { mongo } from '@/platform/mongo/connection';
import { secret } from '@/platform/secrets';
import { addEvent } from '@/portal/events';
import { saveService } from '@/portal/services';
import { addComment } from '@/tracker/add-comment';
import { prepareFiles } from '@/tracker/attachments/prepare';
import { uploadAttachments } from '@/tracker/attachments/upload';
import { editTicket } from '@/tracker/edit-ticket';
import { exportJson } from '@/tracker/export/export-json';
import { fileTicket } from '@/tracker/file-ticket';
import { planRelease } from '@/tracker/releases/change-releases';
import { setVote } from '@/tracker/votes';

export function saveOf(label: string) {
  const board = new BoardBuilder(9, 9, 0x1f5f46);
  board.wire(board.add('Switch', 2, 2).output, board.add('Inverter', 2, 5).input());
  board.label(label, 4, 7);
  return new File([board.toBytes()], 'data.partialworld');
}

/** Fills SQLite and every shelf. */
export async function fillSample() {
  const person = (role) => addPerson(OPERATOR, { email: `${role}@example.com`, role });
  const [admin, tester] = [await person('admin'), await person('tester')];
  const token = await addToken(tester, { name: 'Build server' });
  secret('sessions');

  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } }).png();
  const attachments = await uploadAttachments(tester, async () =>
    prepareFiles([
      { name: 'Player.log', bytes: Buffer.from('NullReferenceException: no peg\n  at Wires.Place ()\n') },
      { name: 'shot.png', bytes: await picture.toBuffer() },
    ]),
  );
  const bug = { title: 'Wires vanish, größer 😀', body: 'After **undo**.', type: 'bug' };
  const { number } = await fileTicket(tester, { ...bug, attachments: attachments.map(({ id }) => id) });
  await fileTicket(admin, { title: 'Plans for the next beta', type: 'feature', private: true });
  await addComment(admin, number, { body: 'Seen here too.' });
  await addComment(admin, number, { body: 'For staff only.', private: true });
  await editTicket(admin, number, { status: 'confirmed', priority: 4, labels: ['wires'] });
  await setVote(admin, number, true);
  await planRelease(admin, { version: '0.93', notes: 'Building tools.' });

  const fields = { title: 'One gate', tags: 'logic', visibility: 'public' };
  const board = await uploadBoard(tester, async () => ({ ...fields, file: [saveOf('First')] }));
  await uploadVersion(tester, board.id, async () => ({ file: [saveOf('Second')], note: 'Relabelled' }));
  await storeDataSet(tester, board.id, 'Inverts', async () => new Blob(['@2,@3o0\n0,1\n1,0\n']));
  await reportBoard(admin, board.id, { reason: 'The label is hard to read.' });
  const instrument = await createUpload(tester, { title: 'Sine' });
  const sfz = new Request('http://localhost', { method: 'PUT', body: '<region> sample=*sine' });
  await putFile(tester, instrument.id, 'sine.sfz', sfz);

  await saveService(OPERATOR, { name: 'Website', by: 'host', value: 'www.example.com' });
  await addEvent(OPERATOR, { kind: 'deploy', title: 'www 1.18.0', at: '2026-03-02T12:00:00Z' });
  return { admin, tester, token, attachments, board };
}

const asJson = (value) => JSON.parse(JSON.stringify(value));
const hashOf = (bytes) => hash('sha256', bytes);

export async function ticketsAndFiles() {
  const admin = await database().user.findFirst({ where: { role: 'admin' } });
  const content = { tickets: JSON.parse(await text(exportJson(OPERATOR))), boards: [], attachments: [], samples: [] };
  for (const { boardId, number } of await database().boardVersion.findMany({ orderBy: { fileHash: 'asc' } })) {
    for (const kind of ['file', 'picture', 'thumbnail'] as const) {
      const { saveName, read } = await findBoardFile(admin, boardId, kind, number);
      content.boards.push([saveName, hashOf(await read())]);
    }
  }
  for (const { name, fileHash } of await database().attachment.findMany({ orderBy: { id: 'asc' } })) {
    content.attachments.push([name, hashOf(readFileSync(storedFilePath(fileHash, 'attachments')))]);
  }
  for (const { uploadId, path, upload } of await database().instrumentFile.findMany({ include: { upload: true } })) {
    const { diskPath } = await findFile({ ...admin, id: upload.ownerId }, uploadId, path);
    content.samples.push([path, hashOf(readFileSync(diskPath))]);
  }
  return content;
}

export async function traffic() {
  const sums = {
    _id: null,
    requests: { $sum: 1 },
    visitors: { $sum: '$visitor' },
    micros: { $sum: '$durationMicros' },
  };
  return asJson({
    report: await trafficReport(OPERATOR, {}),
    sources: await listSources(),
    view: await (await mongo())
      .collection('requests')
      .aggregate([{ $group: sums }])
      .toArray(),
  });
}
