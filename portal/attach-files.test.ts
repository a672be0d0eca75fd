import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { withUploads } from '@/app/api/v1/attachments/with-uploads';
import { filesOf, saveOf, upload as uploadBoard, useGallery } from '@/gallery/gallery.fixture';
import { addMember } from '@/testing/members';
import { addComment } from '@/tracker/add-comment';
import { deleteAttachment, editAttachment } from '@/tracker/attachments/change';
import { attachmentsOf, findAttachmentFile, readAttachment } from '@/tracker/attachments/read';
import { sweepAttachments } from '@/tracker/attachments/sweep';
import { crashCounts, crashesOfDraft, crashesOfTicket, listCrashGroups } from '@/tracker/crashes/groups';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { attachFiles } from './attach-files';

const galleryFiles = useGallery();
let tester;
let other;
let staff;
beforeAll(async () => {
  [tester, other, staff] = [await addMember('tester'), await addMember('tester'), await addMember('staff')];
});

const upload = (contents, member = tester) => attachFiles(member, filesOf(contents));
const stored = async ({ id }) => readFileSync((await findAttachmentFile(tester, id)).path);
const storedNames = () => {
  const folder = join(process.env.BACKPLANE_DATA, 'attachments');
  return existsSync(folder) ? readdirSync(folder) : [];
};
const file = (member, fields = {}) => fileTicket(member, { type: 'bug', title: 'It broke', ...fields });
const stack = (method) => `IOException: no\n  at LogicWorld.${method} () [0x00000] in C:\\Users\\mira\\A.cs:1\n`;
const LOG = `Game version: 0.92.1\n${stack('Save.Write')}`;
const text = (content) => Buffer.from(content);
const picture = () => sharp({ create: { width: 4, height: 2, channels: 3, background: 'red' } });

describe('what is stored', () => {
  it.each([
    ['mira.log', LOG],
    ['mira.log.gz', gzipSync(LOG)],
    ['logs.zip', zipSync({ 'logs/mira.log': text(LOG), '__MACOSX/._mira.log': text('\0\0') })],
    ['logs/mira.log', LOG],
  ])('is the scrubbed log of %s', async (name, bytes) => {
    const [log, ...rest] = await upload({ [name]: bytes });
    expect([log, rest]).toMatchObject([{ name: '‹user›.log', kind: 'log', version: '0.92.1' }, []]);
    expect(String(await stored(log))).toBe(LOG.replace('mira', '‹user›'));
  });

  it('is an upright picture without EXIF, whatever it was called', async () => {
    const photo = await picture()
      .withExif({ IFD0: { Artist: 'Mira' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Mira')).toBe(true);
    const [shot] = await upload({ 'a"\r\n\u202E.html': photo });
    expect(shot).toMatchObject({ name: 'a.jpg', mediaType: 'image/jpeg', width: 2, height: 4 });
    expect((await sharp(await stored(shot)).metadata()).exif).toBeUndefined();
  });

  it('is a clip without the place where it was filmed', async () => {
    const box = (type, ...parts) => {
      const bytes = Buffer.concat([Buffer.alloc(4), text(type), ...parts.map(text)]);
      bytes.writeUInt32BE(bytes.length);
      return bytes;
    };
    const clip = (extra) =>
      Buffer.concat([box('ftyp', 'isom\0\0\0\0isom'), box('moov', extra), box('mdat', 'the frames')]);
    const [kept] = await upload({ 'clip.mp4': clip(box('udta', '+52.1+004.3')) });
    expect(await stored(kept)).toEqual(clip(box('free', Buffer.alloc(11))));
  });

  it('is plain text for HTML and SVG', async () => {
    const kept = await upload({ 'a.html': '<script>1</script>', 'b.svg': '<?xml version="1.0"?><svg/>' });
    expect(kept.map(({ name, mediaType }) => `${name} ${mediaType}`)).toEqual([
      'a.log text/plain; charset=utf-8',
      'b.log text/plain; charset=utf-8',
    ]);
  });

  it("is a world's board and logs, and none of its players, from a folder or a zip", async () => {
    const world = {
      'Lab/data.partialworld': saveOf('adder'),
      'Lab/meta.jecs': text('Title: Lab'),
      'Lab/players/mira.jecs': text('Position: 1'),
      'Lab/players/mira.log': text('Position: 1'),
      'Lab/Player.log': text(LOG),
    };
    for (const contents of [world, { 'Lab.zip': zipSync(world) }]) {
      const kept = await upload(contents);
      expect(kept.map(({ kind, name }) => `${kind} ${name}`)).toEqual(['board Lab.zip', 'log Player.log']);
      expect(Object.keys(unzipSync(await stored(kept[0])))).toEqual(['Lab/data.partialworld', 'Lab/meta.jecs']);
    }
    const damaged = await upload({
      'Lab.zip': zipSync({ ...world, 'Lab/data.partialworld': saveOf('adder').slice(0, 99) }),
    });
    expect(damaged.map(({ kind }) => kind)).toEqual(['save', 'log']);
  });

  it.each([
    ['empty.log', '', 'empty.log is empty'],
    ['a.7z', Buffer.from('377abcaf271c000400000000', 'hex'), 'is a .7z file'],
    ['a.png', Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108020000009077', 'hex'), 'a.png is'],
    ['a.gz', gzipSync(LOG).subarray(0, 30), 'damaged gzip'],
    ['a.gz', Buffer.concat(Array(101).fill(gzipSync(Buffer.alloc(2 ** 20, 'a line\n')))), 'the limit is 100 MB'],
    ['a.zip', zipSync({ 'players/mira.jecs': text('x') }), 'holds no log'],
    [
      'a.zip',
      zipSync(Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`${n}.log`, text('x')]))),
      'limit is 20',
    ],
  ])('is nothing, when %s is refused (%#)', async (name, bytes, cause) => {
    const before = storedNames();
    await expect(upload({ 'good.log': 'never stored', [name]: bytes })).rejects.toThrow(cause);
    expect(storedNames()).toEqual(before);
  });
});

describe('an attachment', () => {
  const readers = async ({ id }) => {
    const viewers = Object.entries({ visitor: null, tester, other, staff });
    const answers = await Promise.all(viewers.map(([, viewer]) => readAttachment(viewer, id).catch((error) => error)));
    for (const answer of answers) if (!answer.id) expect(answer.message).toBe('There is no such attachment.');
    return viewers.flatMap(([name], index) => (answers[index].id ? [name] : [])).join(' ');
  };

  it("is its uploader's alone, then as visible as its ticket, its comment and itself", async () => {
    const [first, second] = await upload({ 'a.log': 'a', 'b.log': 'b' });
    expect(await readers(first)).toBe('tester');
    await expect(file(other, { attachments: [first.id] })).rejects.toThrow('not one of your waiting uploads');
    const { number } = await file(tester, { attachments: [first.id] });
    await expect(file(tester, { attachments: [first.id] })).rejects.toThrow('attached once');
    await addComment(tester, number, { private: true, attachments: [second.id] });
    expect([await readers(first), await readers(second)]).toEqual(['visitor tester other staff', 'tester staff']);

    await expect(deleteAttachment(other, first.id)).rejects.toThrow('Only its uploader and staff');
    await editAttachment(tester, first.id, { private: true });
    expect([await readers(first), await attachmentsOf(other, number)]).toEqual(['tester staff', []]);
    await editAttachment(staff, first.id, { private: false });
    await editTicket(tester, number, { private: true });
    expect(await readers(first)).toBe('tester staff');
    await editTicket(staff, number, { hidden: true });
    expect(await readers(first)).toBe('staff');
  });

  it('is swept if never attached, and takes no equal file with it', async () => {
    const save = { 'data.partialworld': saveOf('counter') };
    await uploadBoard(tester, save);
    const ofGallery = galleryFiles();
    const [[kept], [left]] = [await upload(save), await upload(save)];
    await file(tester, { attachments: [kept.id] });
    await sweepAttachments();
    expect(await readers(left)).toBe('tester');
    await sweepAttachments(new Date(Date.now() + 8 * 86_400_000));
    expect(await readers(left)).toBe('');
    const { path } = await findAttachmentFile(null, kept.id);
    expect(existsSync(path)).toBe(true);
    await deleteAttachment(tester, kept.id);
    expect([existsSync(path), galleryFiles()]).toEqual([false, ofGallery]);
  });

  it('comes with its ticket in one request, which may be retried', async () => {
    const send = (title) => {
      const body = new FormData();
      for (const [name, value] of Object.entries({ title, type: 'bug', private: 'true', draftKey: 'k' }))
        body.set(name, value);
      body.append('file', new File([`Game version: 0.92.2 ${title}`], 'Player.log'));
      return withUploads(new Request('http://portal.test', { method: 'POST', body }), tester, (input) =>
        fileTicket(tester, input),
      );
    };
    const ticket = await send('From the game');
    expect(ticket).toMatchObject({ private: true, affectedVersions: ['0.92.2'] });
    const before = storedNames();
    expect((await send('From the game')).number).toBe(ticket.number);
    await expect(send('')).rejects.toThrow('title: is required');
    expect([storedNames(), (await attachmentsOf(tester, ticket.number)).length]).toEqual([before, 1]);
  });
});

describe('a crash group', () => {
  it('shows each viewer only the reports that they may see', async () => {
    const body = stack('Wire.Cut');
    const open = await file(tester, { body });
    const secret = await file(other, { body, private: true, affectedVersions: ['0.99'] });
    const unrelated = await file(tester);
    await addComment(other, unrelated.number, { body, private: true });
    const [log] = await upload({ 'a.log': body + body }, other);
    expect((await crashesOfDraft(tester, { attachments: [log.id] })).length).toBe(0);
    expect((await crashesOfDraft(other, { attachments: [log.id] }))[0].reports).toBe(3);
    await editAttachment(other, log.id, { private: true });
    await addComment(other, unrelated.number, { attachments: [log.id] });

    for (const viewer of [null, tester]) {
      expect(await crashesOfTicket(viewer, open.number)).toMatchObject([
        { reports: 1, versions: [], tickets: [{ number: open.number }] },
      ]);
      for (const { number } of [secret, unrelated]) expect(await crashesOfTicket(viewer, number)).toEqual([]);
      expect([...(await crashCounts(viewer, [open.number, secret.number]))]).toEqual([[open.number, 1]]);
    }
    expect(await crashesOfTicket(staff, open.number)).toMatchObject([{ reports: 4, repeats: 5, versions: ['0.99'] }]);
    expect((await crashCounts(staff)).get(secret.number)).toBe(4);
    await expect(listCrashGroups(tester)).rejects.toThrow('staff');
    await editTicket(tester, open.number, { body: 'Gone' });
    expect(await crashesOfTicket(staff, open.number)).toEqual([]);
  });

  it('goes with a duplicate to the ticket that it was merged into', async () => {
    const original = await file(other);
    const copy = await file(tester, { body: stack('Board.Grab'), affectedVersions: ['0.93'] });
    await editTicket(staff, copy.number, { duplicateOf: original.number });
    await editTicket(staff, original.number, { status: 'fixed', fixedVersion: '0.93' });
    expect(await crashesOfTicket(null, original.number)).toMatchObject([{ returned: { fixedBy: original.number } }]);
    expect((await crashCounts(null)).get(original.number)).toBe(1);
    await editTicket(staff, original.number, { private: true });
    expect(await crashesOfTicket(null, original.number)).toEqual([]);
    expect(await crashesOfTicket(null, copy.number)).toMatchObject([{ returned: null }]);
  });

  it('is flagged when it is seen at or after its latest fix', async () => {
    const report = (version) => file(tester, { body: stack('Peg.Move'), affectedVersions: [version] });
    const first = await report('0.91');
    const returned = async () => (await crashesOfTicket(null, first.number))[0].returned;
    await editTicket(staff, first.number, { status: 'fixed', fixedVersion: '0.92' });
    await report('0.92-rc1');
    expect(await returned()).toBeNull();
    const again = await report('0.92.0');
    expect(await returned()).toEqual({ fixedIn: '0.92', fixedBy: first.number, seenIn: '0.92.0' });
    expect((await listCrashGroups(staff))[0].frames).toEqual(['LogicWorld.Peg.Move']);
    await editTicket(staff, again.number, { status: 'fixed', fixedVersion: '0.92.1' });
    expect(await returned()).toBeNull();
  });
});
