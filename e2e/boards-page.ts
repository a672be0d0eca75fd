import { expect, type Page } from '@playwright/test';
import { EXAMPLES } from '@/circuit/examples/examples';

const exampleOf = (id: string) => EXAMPLES.find((example) => example.id === id);
export const exampleSave = (id: string) => Buffer.from(exampleOf(id).build());

export const saveForm = (buffer: Buffer, name = 'data.partialworld') => ({
  file: { name, mimeType: 'application/octet-stream', buffer },
});

export async function chooseFile(page: Page, save: Buffer, name?: string) {
  await page.getByLabel('Choose a file').setInputFiles(saveForm(save, name).file);
}

/** From /boards, signed in. Returns the new board's link. */
export async function uploadThroughPage(page: Page, save: Buffer, name?: string) {
  await chooseFile(page, save, name);
  await page.waitForURL(/\/boards\/[a-z0-9]{16}$/);
  return page.url();
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function openBoard(page: Page, link: string) {
  await page.goto(link);
  await expect(button(page, 'Pause')).toBeEnabled();
}

export async function pause(page: Page) {
  await button(page, 'Pause').click();
  await expect(button(page, 'Play')).toBeVisible();
}

export const tickReading = (page: Page) => page.locator('dt:text-is("Tick") + dd');

export const readTick = async (page: Page) => Number((await tickReading(page).innerText()).replaceAll(',', ''));

export async function setSpeed(page: Page, ticksPerSecond: number) {
  const field = page.getByRole('spinbutton', { name: 'ticks/s' });
  await field.fill(String(ticksPerSecond));
  await field.press('Enter');
}

/** Opens the list of inputs and displays, which then stays open in that browser. */
export const showList = (page: Page) => button(page, 'Inputs and displays').click();

/** For tests that do not look: WebGL runs in software here, and takes most of the time. The list then opens by itself. */
export const withoutWebGl = (page: Page) =>
  page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });

export const displayValues = (page: Page) => page.getByRole('list', { name: 'Displays' }).locator('data');

export const alertOf = (page: Page) => page.getByRole('main').getByRole('alert');

/** On /boards/local. `board` is a file's bytes, or the path of a file or folder. */
export async function chooseLocal(page: Page, board: Uint8Array | string, chooser = 'Choose a file') {
  // A click that comes before the page's scripts opens nothing.
  await expect(async () => {
    const [files] = await Promise.all([
      page.waitForEvent('filechooser', { timeout: 2000 }),
      button(page, chooser).click(),
    ]);
    await files.setFiles(typeof board === 'string' ? board : saveForm(Buffer.from(board)).file);
  }).toPass();
}

export async function openLocal(page: Page, board: Uint8Array | string, chooser?: string) {
  await page.goto('/boards/local');
  await chooseLocal(page, board, chooser);
  await expect(button(page, 'Pause')).toBeEnabled();
}
