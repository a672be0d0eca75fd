import { existsSync, writeFileSync } from 'node:fs';
import { makePasswordLink, setPassword } from '@/accounts/passwords';
import { findPerson } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';
import { dataFile } from '@/platform/data-folder';
import { secret } from '@/platform/secrets';
import { fillBoards } from './boards';
import { fillReleases } from './releases';
import { fillStatus } from './status';
import { DEMO_ADMIN, fillTickets } from './tickets';
import { fillTraffic } from './traffic';

/** Fills the data folder the first time. Returns how to sign in. */
export async function fillDemo(): Promise<string> {
  const password = secret('demo-password').slice(0, 16);
  const filled = dataFile('.', 'filled');
  if (!existsSync(filled)) {
    console.error('Generating tickets, boards and traffic…');
    await fillTickets();
    await fillReleases();
    await fillBoards(await findPerson(OPERATOR, 'demo-tester-1@example.com'), await findPerson(OPERATOR, DEMO_ADMIN));
    await fillStatus(await fillTraffic());
    const token = new URL(await makePasswordLink(OPERATOR, DEMO_ADMIN)).hash.slice(1);
    await setPassword({ token, password });
    writeFileSync(filled, '');
  }
  return `Its tickets, boards and traffic are generated. To see every page, sign in as\n  ${DEMO_ADMIN}\n  ${password}\n`;
}
