import type { Page } from '@playwright/test';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { button, chooseLocal, openBoard, pause, readTick, saveForm, tickReading, withoutWebGl } from './boards-page';
import { bearer, expect, expectAccessible, PASSWORD, signInAs, test } from './portal';

/** While the switch is on, a clock asks sixteen Oracles. Each answer flips a loop, so the state depends on every one. */
function oracleBoard(oracles = 16) {
  const builder = new BoardBuilder(2 * oracles + 2, 9);
  const [lever, key] = [builder.add('Switch', 0, 0), builder.add('Button', 2, 0)];
  const [clock, gate] = [builder.add('Inverter', 4, 0), builder.add('AndGate', 6, 0)];
  builder.wire(gate.input(0), clock.output, clock.input());
  builder.wire(lever.output, gate.input(1));
  for (let index = 0; index < oracles; index++) {
    const [oracle, loop] = [builder.add('Randomizer', 2 * index, 3), builder.add('XorGate', 2 * index, 6)];
    builder.wire(gate.output, oracle.input());
    builder.wire(oracle.output, loop.input(0));
    builder.wire(loop.output, loop.input(1));
    if (index % 2 === 0) builder.wire(key.output, loop.input(0));
  }
  return Buffer.from(builder.toBytes());
}

/** Keeps the states of all nets and controls, as the worker last sent them. */
const watchStates = (page: Page) =>
  page.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener('message', ({ data }) => {
          if (data.type === 'frame' && data.states) document.body.dataset.states = data.states.join('');
        });
      }
    };
  });
const statesOf = (page: Page) => page.evaluate(() => document.body.dataset.states);

async function type(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test.use({ viewport: { width: 800, height: 700 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('a second browser reaches the identical state from a link and from a ticket', async ({
  page,
  portal,
  request,
  browser,
}) => {
  const owner = await bearer(portal, 'tester');
  const uploaded = await request.post('/api/v1/boards', { headers: owner, multipart: saveForm(oracleBoard()) });
  const { id } = await uploaded.json();
  const { email } = await signInAs(page, portal, 'tester');
  await page.context().clearCookies();
  const second = await (await browser.newContext({ baseURL: portal.url })).newPage();
  for (const each of [page, second]) await Promise.all([withoutWebGl(each), watchStates(each)]);

  await test.step('a visitor sets a seed, works the controls while the board runs, and steps back', async () => {
    await openBoard(page, `/boards/${id}?workbench=waveform`);
    await type(page, 'Seed', '77');
    await button(page, 'Choose signals').click();
    await page
      .getByRole('tabpanel')
      .getByLabel(/^Probe (Switch|@2)/)
      .click();
    await button(page, 'Play').click();
    await page.getByRole('switch', { name: 'Switch' }).first().click();
    await page
      .getByRole('button', { name: /^Button/ })
      .first()
      .click();
    const pressedAt = await readTick(page);
    await expect.poll(() => readTick(page)).toBeGreaterThan(pressedAt + 10);
    await pause(page);
    await type(page, 'Go to', '20001');
    await expect(tickReading(page)).toHaveText('20,001');
    await button(page, 'Step back').click();
    await expect(tickReading(page)).toHaveText('20,000');
  });
  const states = await statesOf(page);
  async function expectSameMoment() {
    await expect(tickReading(second)).toHaveText('20,000');
    expect(await statesOf(second)).toBe(states);
    await expect(second.getByRole('group', { name: 'Simulation' }).getByLabel('Play', { exact: true })).toBeVisible();
  }

  await test.step('the link opens on that state with its probe, but not when cut short or on another save', async () => {
    await button(page, 'Share or report this moment').click();
    await page.getByRole('button', { name: 'Copy link to this moment' }).click();
    await expectAccessible(page);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(`/boards/${id}?version=1#replay=1.`);
    await second.goto(link);
    await expectSameMoment();
    await expect(second.getByRole('list', { name: 'Probes' }).getByRole('listitem')).toHaveCount(1);
    await type(second, 'Seed', '78');
    await expect(tickReading(second)).toHaveText('0');
    await second.goto(link.slice(0, -20));
    await expect(second.getByText('was cut short')).toBeVisible();
    await second.goto(`/boards/local${new URL(link).hash}`);
    await expect(second.getByText('Open the same save here')).toBeVisible();
    await chooseLocal(second, oracleBoard(15));
    await expect(second.getByText('made for another board')).toBeVisible();
    await chooseLocal(second, oracleBoard());
    await expectSameMoment();
  });

  await test.step('the report outlasts signing in, and keeps an unlisted board private until told otherwise', async () => {
    await button(page, 'Report a bug here').click();
    await page.getByLabel('E-mail address').fill(email);
    await type(page, 'Password', PASSWORD);
    await expect(page.getByText('Only you and staff can see it while')).toBeVisible();
    await page.getByLabel('Private: only you').uncheck();
    await expect(page.getByText('Anyone who can read the ticket can download it')).toBeVisible();
    await page.getByLabel('Title').fill('The Oracles disagree');
    await button(page, 'File ticket').click();
    await page.waitForURL(/\/tickets\/\d+$/);
    expect(await page.content()).not.toContain(id);
  });

  await test.step('the ticket replays it after the board has been deleted', async () => {
    expect((await request.delete(`/api/v1/boards/${id}`, { headers: owner })).ok()).toBe(true);
    await second.goto(page.url());
    await expect(second.getByText('see tick 20,000, with seed 77')).toBeVisible();
    expect(second.workers()).toEqual([]);
    // A second try must not hit the Play of the transport, which would run the board on.
    const play = button(second, 'Play').and(second.locator(':not(fieldset *)'));
    await expect(async () => {
      if (await play.isVisible()) await play.click({ timeout: 1000 });
      await expect(second.getByRole('link', { name: 'Open with the workbench' })).toBeVisible({ timeout: 1000 });
    }).toPass();
    await expectSameMoment();
    await second.getByRole('link', { name: 'Open with the workbench' }).click();
    await expect(second.getByRole('list', { name: 'Probes' }).getByRole('listitem')).toBeVisible();
    await expectSameMoment();
  });
  await second.context().close();
});
