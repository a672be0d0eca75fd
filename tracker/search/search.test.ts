import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { database } from '@/platform/database/client';
import { closeEverything } from '@/platform/process-wide';
import { isRefusal } from '@/platform/refusal';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from '@/tracker/add-comment';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';
import { similarTickets } from './similar-tickets';
import { suggest } from './suggestions';
import { chosenValues, QUALIFIERS, withValues } from './syntax';

useDataFolder();

const [staff, tester, stranger] = [await addMember('staff'), await addMember('tester'), await addMember('tester')];

async function file({ title, body = '', type = 'bug', by = staff, at = new Date(), ...edit }) {
  const { number } = await fileTicket(by, { title, body, type }, at);
  await editTicket(staff, number, edit);
  return number;
}
const list = (q, viewer = staff) => listTickets(viewer, parseTicketQuery(new URLSearchParams({ q, limit: '200' })));
const titles = async (q, viewer = staff) => (await list(q, viewer)).items.map((ticket) => ticket.title);

describe('words', async () => {
  const WORDS = [
    [
      'at WireClusterManager.Update()',
      ['cluster', 'ClusterMan', 'clustermanager', 'wireclustermanager.update', 'Manager.Update'],
    ],
    ['UIPanel of peg_state', ['panel', 'uipanel', 'peg_state', 'state', 'PegState']],
    ['Since v0.91.3.', ['0.91.3', '0.91', 'v0.91.3']],
    ['Since 0.91.30, or 3.0.91', []],
    ['Mods in C#', ['c#', 'C# mod']],
    ['Mods in C++', ['c++']],
    ['Mods in C', ['c']],
    ['Like LW-12', ['lw-12']],
    ['Like LW-123', []],
    ['I can’t jump', ["can't", 'cant', '"can\'t jump"', '“i can’t”']],
    ['ÄRGER mit der Straße', ['ärger', 'arger', 'STRASSE']],
    ["Bogue de l'éditeur", ['editeur', "l'éditeur"]],
    ['保存电路板时崩溃', ['电路', '崩溃', '板']],
    ['路电ｆｕｌｌ', ['full']],
    ['เกมค้างเมื่อบันทึก', ['ค้าง', 'บันทึก']],
    ['セーブデータが壊れた', ['データ', 'ﾃﾞｰﾀ']],
    ['게임이 멈춥니다', ['게임']],
    ['Ошибка ΣΦΆΛΜΑΤΟΣ', ['ошиб', 'σφαλματος']],
    ['खेल बंद مُشكلة', ['खेल', 'مشكلة']],
    ['error:CS0103 🔥 --verbose', ['error:CS0103', '0103', '🔥', '--verbose']],
  ];
  test.each(WORDS)('%s is found, and nothing else', async (title, searches) => {
    if (title === WORDS[0][0]) for (const [each] of WORDS) await file({ title: each, labels: ['words'] });
    for (const search of searches) {
      const expected = search === '0.91' ? [WORDS[3][0], title] : [title];
      expect([search, await titles(`label:words ${search}`)]).toEqual([search, expected]);
    }
  });

  test('relevance puts a number first, then titles, bodies and comments', async () => {
    const first = await file({ title: 'Named in a comment' });
    await addComment(tester, first, { body: 'Also the oscillator' });
    await file({ title: 'Oscillator drifts' });
    await file({ title: 'Named in the body', body: `An oscillator, as in ${first}` });
    expect(await titles('oscillator sort:relevance')).toEqual([
      'Oscillator drifts',
      'Named in the body',
      'Named in a comment',
    ]);
    expect(await titles(`#${first} sort:relevance`)).toEqual(['Named in a comment', 'Named in the body']);
    expect(await titles('oscillator -drifts -"the body"')).toEqual(['Named in a comment']);
    expect(await titles('"drifts oscillator"')).toEqual([]);
  });

  test('any text is searched or refused by name, and finds the ticket that holds it', async () => {
    const piece = fc.oneof(
      fc.constantFrom(...'"\'*^:-+(){},.#\\ \0', 'OR', 'NEAR(', 'NOT ', '..', '>=', 'title:', '\ud800', 'constructor'),
      fc.constantFrom(...QUALIFIERS.map((name) => ` ${name}:`)),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const answers = fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      const q = pieces.join('');
      const outcome = await (async () => list(q))().catch((error) => error);
      expect(isRefusal(outcome) || outcome.total >= 0, String(outcome)).toBe(true);
      await suggest(null, q);
      await similarTickets(null, { title: q });
    });
    await fc.assert(answers, { seed: 1, numRuns: 400 });

    const number = await file({ title: 'Holder' });
    const text = fc.stringMatching(/^[a-cA-C0-2éß电ก#+._'-]{0,8}[aB1电]$/);
    const samples = fc.sample(text, { seed: 2, numRuns: 200 });
    await database().ticket.update({ where: { number }, data: { body: samples.join(' ') } });
    for (const sample of samples) expect([sample, await titles(`holder "${sample}"`)]).toEqual([sample, ['Holder']]);
  });
});

describe('qualifiers', () => {
  test('each picks its tickets', async () => {
    const at = (day) => new Date(`2026-05-0${day}T12:00:00Z`);
    const labels = ['Größe, "XL"', 'audio'];
    await file({ title: 'A qq', at: at(1), priority: 5, labels, assigneeId: staff.id, affectedVersions: ['0.92.1'] });
    await file({ title: 'B qq', at: at(2), priority: 3, status: 'fixed', fixedVersion: '0.93', type: 'feature' });
    const last = await file({ title: 'C qq', at: at(3), by: tester, private: true, status: 'needs_info' });
    await database().ticket.update({ where: { number: last }, data: { voteCount: 7, externalId: 'GAME-77' } });
    for (const [search, expected] of Object.entries({
      'priority:>=4 is:open type:bug': 'A',
      'priority:<5': 'B',
      'priority:3..* ': 'BA',
      'priority:none,3': 'CB',
      '-priority:5': 'CB',
      'IS:Closed': 'B',
      'status:needs-info': 'C',
      'is:private': 'C',
      'label:"größe, ""xl"""': 'A',
      'label:audio label:other': '',
      'label:other,AUDIO': 'A',
      'no:label no:assignee': 'CB',
      'has:fixed': 'B',
      'assignee:@me': 'A',
      [`author:${tester.name}`]: 'C',
      'version:0.92': '',
      'version:0.92.*': 'A',
      'fixed:0.93': 'B',
      'votes:>5': 'C',
      'created:2026-05-02': 'B',
      'created:>2026-05-02': 'C',
      'created:2026-05-01..2026-05-02 sort:created-asc': 'AB',
      'updated:>1d closed:1h': 'B',
      'sort:priority label:': 'ABC',
      'game-77': 'C',
      game: '',
    })) {
      expect([search, (await titles(`qq ${search}`)).map((title) => title[0]).join('')]).toEqual([search, expected]);
    }
  });

  test.each(['priority:9', 'is:nice', 'created:2026-02-30', 'votes:many', 'sort:colour', 'no:thing'])(
    '%s is refused with what may stand there',
    (search) => expect(list(search)).rejects.toThrow(`${search} is not understood. After`),
  );

  test('a value that a menu writes is read back', () => {
    const value = fc.stringMatching(/^[a",:é-][a ",:]{0,5}[b",]$/);
    const readBack = fc.property(fc.array(value, { maxLength: 3 }), (values) => {
      expect(chosenValues(withValues('undo label:old -label:x', 'label', values), 'label')).toEqual(values);
    });
    fc.assert(readBack, { seed: 3 });
  });

  test('suggestions complete qualifiers and values, and show tickets', async () => {
    const completed = async (q) => (await suggest(staff, q)).completions.map((completion) => completion.q);
    expect(await completed('undo -pri')).toEqual(['undo -priority:']);
    expect(await completed('type:bug,fea')).toEqual(['type:bug,feature ']);
    expect(await completed('label:"grö')).toEqual(['label:"Größe, ""XL""" ']);
    expect((await suggest(staff, 'is:open oscil')).tickets[0].title).toBe('Oscillator drifts');
  });
});

test('what is private leaves no trace in results, totals, order or suggestions', async () => {
  const open = await file({ title: 'Relay hums' });
  await file({ title: 'Buffer hums' });
  await file({ title: 'Relay clicks' });
  const observe = (viewer) =>
    Promise.all([
      ...['hush', '-hush', 'hums sort:relevance', 'label:secret', 'is:private', 'sort:updated'].map((q) =>
        list(q, viewer),
      ),
      ...['hus', 'label:', 'version:', 'fixed:', 'assignee:', 'author:'].map((q) => suggest(viewer, q)),
      similarTickets(viewer, { title: 'relay buffer hush' }, new Date(0)),
    ]);
  const before = [await observe(null), await observe(stranger)];

  const reporter = await addMember('tester');
  const secrets = { labels: ['secret'], affectedVersions: ['9.9'], fixedVersion: '9.10', assigneeId: reporter.id };
  for (let copy = 0; copy < 5; copy++) await file({ title: 'Buffer hush', by: reporter, private: true, ...secrets });
  await file({ title: 'Hidden hush', by: reporter, hidden: true, ...secrets });
  await addComment(reporter, open, { body: 'hush', private: true });

  expect([await observe(null), await observe(stranger)]).toEqual(before);
  expect([(await list('hush', reporter)).total, (await list('hush', staff)).total]).toEqual([6, 7]);
});

test('the index follows writes that know nothing of it', async () => {
  const number = await file({ title: 'Quasar' });
  const { id } = await addComment(staff, number, { body: 'Pulsar' });
  const found = () =>
    Promise.all(['quasar', 'nebula', 'pulsar', 'label:sky'].map(async (q) => (await list(q, null)).total));
  expect(await found()).toEqual([1, 0, 1, 0]);
  await database().$executeRaw`UPDATE Ticket SET title = 'Nebula' WHERE number = ${number}`;
  await database().$executeRaw`UPDATE Comment SET hidden = 1 WHERE id = ${id}`;
  await database().$executeRaw`INSERT OR IGNORE INTO TicketLabel (ticketNumber, name) VALUES (${number}, 'sky')`;
  expect(await found()).toEqual([0, 1, 0, 1]);
  await database().ticket.delete({ where: { number } });
  expect(await found()).toEqual([0, 0, 0, 0]);
});

test.each([
  ['of another version', 'UPDATE SearchState SET version = 0'],
  ['that has lost a trigger', 'DROP TRIGGER SearchTicketTextUpdate'],
])('an index %s is made again from the stored tickets', async (_, damage) => {
  await database().$executeRawUnsafe(damage);
  await database().$executeRaw`INSERT INTO SearchTickets (SearchTickets) VALUES ('delete-all')`;
  await closeEverything();
  expect(await titles('oscillator')).toHaveLength(3);
});
