import { findPerson } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';
import { DAY_MS } from '@/platform/days';
import { editRelease, planRelease, releaseVersion } from '@/tracker/releases/change-releases';
import { listReleases } from '@/tracker/releases/read-releases';
import { DEMO_ADMIN, RELEASED_DAYS_AGO } from './tickets';

const NOTES = {
  '0.92.2': 'A round of fixes for **undo** and cloned boards.',
  '0.92.3': 'Saves load faster, and multiplayer keeps its wires.\n\nThank you to everyone who sent a log.',
  '0.92.4': 'The last patch before 0.93. Servers and clients must both update.',
  '0.93': 'Building tools, from the top of the roadmap.',
};

/** After the tickets. It goes on where an earlier run was cut short. */
export async function fillReleases(): Promise<void> {
  const admin = await findPerson(OPERATOR, DEMO_ADMIN);
  const states = new Map((await listReleases(admin)).map(({ version, state }) => [version, state]));
  for (const [version, notes] of Object.entries(NOTES)) {
    if (states.has(version)) await editRelease(admin, version, { notes });
    else await planRelease(admin, { version, notes });
    const daysAgo = RELEASED_DAYS_AGO.get(version);
    if (daysAgo && states.get(version) !== 'released') {
      await releaseVersion(admin, version, {}, new Date(Date.now() - daysAgo * DAY_MS));
    }
  }
}
