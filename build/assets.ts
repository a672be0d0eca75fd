// Writes what the site serves from /generated.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleWorklet } from './audio-worklet';
import { writeInstrumentBank } from './instrument-bank';
import { thirdPartyNotices } from './third-party';

const FOLDER = 'public/generated';

await Promise.all([bundleWorklet(FOLDER), writeInstrumentBank(FOLDER)]);
await writeFile(join(FOLDER, 'third-party-notices.txt'), thirdPartyNotices());
