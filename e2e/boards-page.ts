import { expect, type Page } from '@playwright/test';
import { EXAMPLES } from '@/circuit/examples/examples';

export const exampleOf = (id: string) => EXAMPLES.find((example) => example.id === id);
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
