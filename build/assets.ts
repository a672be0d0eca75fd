// Writes what the site serves from /generated.
import { bundleWorklet } from './audio-worklet';
import { writeInstrumentBank } from './instrument-bank';

const FOLDER = 'public/generated';

await Promise.all([bundleWorklet(FOLDER), writeInstrumentBank(FOLDER)]);
