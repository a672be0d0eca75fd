import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { interrupted, lines, minute, UNROUTED, usualDays } from '@/analytics/status/scenes.fixture';
import { useLogs } from '@/ingest/logs.fixture';
import { database } from '@/platform/database/client';
import { processWide } from '@/platform/process-wide';
import { addMember } from '@/testing/members';
import { eventTimeline } from './event-timeline';
import { addEvent, deleteEvent, listEvents } from './events';
import { ticketForIncident } from './incident-ticket';
import { addIncidentNote, deleteIncidentNote } from './incidents';
import { publicStatus, staffStatus } from './public-status';
import { listServices, moveServiceUp, removeService, saveService } from './services';
import { raiseTrafficAlerts } from './traffic-alerts';

const { ingest } = useLogs();
const forgetReadings = processWide('status readings', () => {}).close;
const DOWN = { DownstreamStatus: 502 };
const DAY = { fromMs: +minute(-720), toMs: +minute(720) };
const SHOP = { name: 'Store', by: 'host', value: 'https://Shop.example.com/cart' };
const incident = { subject: 'host=shop.example.com', at: minute(20).toISOString() };

let staff;
let tester;
beforeAll(async () => {
  [staff, tester] = [await addMember('staff'), await addMember('tester')];
});
beforeEach(async () => {
  for (const table of ['event', 'service', 'incident', 'trafficAlert', 'webhook', 'board', 'release']) {
    await database()[table].deleteMany();
  }
  await forgetReadings();
});

function addBoard(id, minutes, visibility = 'public') {
  const blank = {
    sortTitle: '',
    searchText: '',
    description: '',
    version: 1,
    components: 0,
    wires: 0,
    hasSound: false,
  };
  return database().board.create({
    data: { ...blank, id, title: id, visibility, ownerId: tester.id, createdAt: minute(minutes) },
  });
}

test('only staff read or change events, services and incidents', async () => {
  const calls = [addEvent, deleteEvent, listEvents, eventTimeline, ticketForIncident, addIncidentNote];
  for (const call of [
    ...calls,
    deleteIncidentNote,
    staffStatus,
    listServices,
    moveServiceUp,
    removeService,
    saveService,
  ]) {
    await expect(call(null, {})).rejects.toMatchObject({ kind: 'signedOut' });
    await expect(call(tester, {})).rejects.toMatchObject({ kind: 'forbidden' });
  }
});

describe('events', () => {
  test('a retry adds nothing, with a key or without', async () => {
    const post = async (input, at) => (await addEvent(staff, input, minute(at))).isNew;
    expect([await post({ title: 'v1', key: 'a' }, 0), await post({ title: 'v1', key: 'a' }, 90)]).toEqual([
      true,
      false,
    ]);
    expect([await post({ title: 'v2' }, 0), await post({ title: 'v2' }, 1), await post({ title: 'v2' }, 30)]).toEqual([
      true,
      false,
      true,
    ]);
    await expect(post({ title: 'v3', key: 'a' }, 0)).rejects.toMatchObject({ kind: 'conflict' });
    expect(await listEvents(staff, DAY)).toHaveLength(3);
  });

  test("a note is at the time on its writer's clock, and can be deleted once", async () => {
    const { event } = await addEvent(staff, {
      title: 'Stream',
      kind: 'note',
      at: '2026-03-10T13:00',
      timezone: 'Europe/Berlin',
    });
    expect(event.at).toBe(minute(0).toISOString());
    await deleteEvent(staff, event.id);
    await expect(deleteEvent(staff, event.id)).rejects.toMatchObject({ kind: 'notFound' });
  });

  test.each([{ title: ' ' }, { title: 'a', url: 'javascript:alert(1)' }, { title: 'a', at: 'noon' }])(
    '%j is refused',
    (input) => expect(addEvent(staff, input)).rejects.toMatchObject({ kind: 'invalid' }),
  );

  test('releases and public boards are events, and many boards share a few markers', async () => {
    await database().release.createMany({ data: [{ version: '0.92', releasedAt: minute(5) }, { version: '1.0' }] });
    await Promise.all([addBoard('adder', 0), addBoard('secret', 1, 'unlisted')]);
    expect((await listEvents(staff, DAY)).map(({ title }) => title)).toEqual(['adder', '0.92']);
    for (let index = 0; index < 60; index++) await addBoard(`board-${index}`, index * 10);
    const boards = (await listEvents(staff, DAY)).filter(({ kind }) => kind === 'board');
    expect([boards.length, boards.reduce((sum, { more }) => sum + 1 + more, 0)]).toEqual([5, 61]);
  });

  test('a spike on boards names those shared before it', async () => {
    await ingest([...usualDays(), ...lines(-120, -60, { RequestPath: '/boards/abcdefgh12345678' }, 8)]);
    await Promise.all([
      addBoard('piano', -200),
      addBoard('old', -9000),
      addBoard('later', -10),
      addBoard('secret', -130, 'private'),
    ]);
    await addEvent(staff, { title: 'v1' }, minute(-150));
    const [spike] = (await eventTimeline(staff, DAY)).spikes;
    expect([spike.path, ...spike.events.map(({ title }) => title)]).toEqual(['/boards/:id', 'piano', 'v1']);
  });
});

describe('the status page', () => {
  test.each([
    [SHOP, DOWN],
    [{ ...SHOP, by: 'router', value: 'shop@docker' }, UNROUTED],
  ])('shows the days and the incident of %j by its name alone', async (service, failure) => {
    await ingest([...interrupted(failure), ...lines(-1440, -1430, { DownstreamStatus: 499 })]);
    await saveService(staff, service);
    const { subject, from } = (await staffStatus(staff, minute(61))).incidents[0];
    await addIncidentNote(staff, { subject, at: from, text: 'Rolled back.' });
    const status = await publicStatus(minute(61));
    const { days } = status.services[0];
    expect(days).toHaveLength(90);
    expect(days.slice(-3)).toMatchObject([
      { state: 'unknown', availability: null, requests: 0 },
      { state: 'unknown', availability: null, requests: 40 },
      { date: '2026-03-10', state: 'down', availability: 400 / 480, downMinutes: 20, medianMs: expect.closeTo(20, 0) },
    ]);
    expect(status).toMatchObject({
      state: 'up',
      incidents: [{ service: 'Store', state: 'resolved', notes: [{ text: 'Rolled back.' }] }],
    });
    expect(JSON.stringify(status)).not.toMatch(/shop|example|docker|item|ticket/i);
  });

  test('is down during an outage, unknown once traffic stops, and read once for many visitors', async () => {
    await ingest([...lines(-60, 20), ...lines(20, 30, DOWN)]);
    await saveService(staff, SHOP);
    expect(await publicStatus(minute(31))).toMatchObject({ state: 'down', incidents: [{ state: 'ongoing' }] });
    expect((await publicStatus(minute(200))).checkedAt).toEqual(minute(31));
    await forgetReadings();
    expect(await publicStatus(minute(200))).toMatchObject({ state: 'unknown', incidents: [{ state: 'unknown' }] });
  });

  test('services are named once, ordered and removed', async () => {
    await saveService(staff, SHOP);
    await saveService(staff, { name: 'Docs', by: 'router', value: 'docs@file' });
    await expect(saveService(staff, { ...SHOP, name: 'Again' })).rejects.toThrow('"Store" has that host');
    const [store, docs] = await listServices(staff);
    await moveServiceUp(staff, docs);
    await saveService(staff, { ...store, name: 'Shop' });
    expect((await publicStatus()).services.map(({ name }) => name)).toEqual(['Docs', 'Shop']);
    await removeService(staff, docs);
    expect(await listServices(staff)).toMatchObject([{ value: 'shop.example.com' }]);
  });

  test('an incident becomes one private ticket, however many click and however it grows', async () => {
    await ingest([...lines(-60, 20), ...lines(20, 30, DOWN)]);
    const other = await addMember('staff');
    const [number, again] = await Promise.all([ticketForIncident(staff, incident), ticketForIncident(other, incident)]);
    await ingest([...lines(30, 90, DOWN), ...lines(90, 100)]);
    expect([again, await ticketForIncident(other, incident)]).toEqual([number, number]);
    expect(await database().ticket.findMany()).toMatchObject([
      {
        private: true,
        title: 'Outage of shop.example.com at 2026-03-10 12:20 UTC',
        body: expect.stringContaining('40 of 40'),
      },
    ]);
    await expect(ticketForIncident(staff, { ...incident, at: minute(-30).toISOString() })).rejects.toMatchObject({
      kind: 'notFound',
    });
  });

  const BY_ROUTER = { ...incident, subject: 'router=shop%40docker' };
  test.each([
    [incident, BY_ROUTER, DOWN],
    [BY_ROUTER, incident, DOWN],
    [BY_ROUTER, incident, UNROUTED],
  ])('an outage that is filed as %j has the same ticket as %j', async (first, second, failure) => {
    const docs = { RequestHost: 'docs.example.com', RouterName: 'docs@file' };
    await ingest([...interrupted(failure), ...lines(-60, 20, docs), ...lines(20, 40, { ...docs, ...DOWN })]);
    await saveService(staff, { name: 'Store', by: 'router', value: 'shop@docker' });
    const number = await ticketForIncident(staff, first);
    expect(await ticketForIncident(staff, second)).toBe(number);
    expect((await staffStatus(staff, minute(61))).incidents).toMatchObject([{ ticketNumber: number }]);
    expect((await eventTimeline(staff, DAY)).outages.map(({ ticketNumber }) => ticketNumber)).toEqual([null, number]);
  });
});

describe('alerts', () => {
  beforeEach(async () => {
    await database().webhook.create({
      data: { url: 'https://hook.test/', shape: 'json', topics: 'spike,outage', secret: '' },
    });
  });

  async function titlesAt(minutes, log = []) {
    if (log.length > 0) await ingest(log);
    await raiseTrafficAlerts(minute(minutes));
    const deliveries = await database().webhookDelivery.findMany({ where: { createdAt: minute(minutes) } });
    return deliveries.map(({ body }) => JSON.parse(body).title).sort();
  }

  test('an outage is told when it begins and when it ends, and the next one again', async () => {
    expect(await titlesAt(0, lines(-60, 0))).toEqual([]);
    expect(await titlesAt(3, lines(0, 3, DOWN))).toEqual(['shop.example.com is down']);
    expect(await titlesAt(90, lines(3, 90, DOWN))).toEqual([]);
    expect(await titlesAt(300)).toEqual([]);
    expect(await titlesAt(305, lines(300, 305))).toEqual(['shop.example.com has recovered']);
    expect(await titlesAt(306)).toEqual([]);
    expect(await titlesAt(320, [...lines(305, 310, DOWN), ...lines(310, 320)])).toEqual([
      'shop.example.com has recovered',
      'shop.example.com was down',
    ]);
    expect(await titlesAt(321)).toEqual([]);
  });

  test('a spike is told once while it grows', async () => {
    const news = { request_Referer: 'https://news.ycombinator.com/' };
    expect(await titlesAt(10, [...usualDays(), ...lines(0, 10, news, 20)])).toEqual([
      'Traffic spike from news.ycombinator.com',
    ]);
    expect(await titlesAt(50, lines(10, 50, news, 20))).toEqual([]);
    expect(await titlesAt(130, lines(50, 130, news, 10))).toEqual([]);
  });

  test('imported history is not told', async () => {
    const history = [...usualDays(), ...lines(-600, -540, {}, 20), ...lines(-300, -280, DOWN), ...lines(-280, -270)];
    expect(await titlesAt(0, history)).toEqual([]);
    expect(await eventTimeline(staff, DAY)).toMatchObject({
      spikes: expect.arrayContaining([expect.anything()]),
      outages: [{}],
    });
  });
});
