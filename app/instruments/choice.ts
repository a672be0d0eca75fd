import { type Assignment, assignedKey } from '@/audio/assignments';
import { type BankInstrument, findInstrument, slotOf } from '@/audio/bank';
import { bankAddress, deviceAddress, gameAddress, OPEN_ADDRESS, uploadAddress } from './addresses';

/** The component that is previewed. */
export interface Component {
  gameId: string;
  /** A Drum's key. A Singer is given its note. */
  key?: number;
}

/** What an address asks for. `listed` is the address of its entry in the list. */
export type Choice = { listed: string } & (
  | { kind: 'open' }
  | { kind: 'device'; file?: string }
  | { kind: 'stored'; uploadId: string; file?: string; component?: Component }
  | { kind: 'bank'; instrument: BankInstrument; unknownId?: string }
);

export const assignmentOf = (assignments: Assignment[], id: string) =>
  assignments.find(({ gameId }) => slotOf(gameId) === slotOf(id));

function componentOf(assigned: Assignment): Component {
  const { gameId } = assigned;
  const { instrument, isKnown } = findInstrument({ instrument: gameId });
  const isDrum = isKnown ? instrument.key !== undefined : assigned.key !== null;
  return { gameId, key: isDrum ? assignedKey(assigned, { instrument: gameId }) : undefined };
}

export function choiceOf(query: URLSearchParams, assignments: Assignment[]): Choice {
  const [id, from, uploadId, file] = ['id', 'from', 'upload', 'file'].map((name) => query.get(name) || undefined);
  if (from === 'new') return { kind: 'open', listed: OPEN_ADDRESS };
  if (from === 'device') return { kind: 'device', file, listed: deviceAddress() };
  if (uploadId) return { kind: 'stored', uploadId, file, listed: uploadAddress(uploadId) };
  const { instrument, isKnown } = findInstrument({ instrument: id ?? '', note: 60 });
  const assigned = from === 'bank' ? undefined : assignmentOf(assignments, id ?? instrument.id);
  if (assigned) {
    return { ...assigned, kind: 'stored', component: componentOf(assigned), listed: gameAddress(assigned.gameId) };
  }
  return {
    kind: 'bank',
    instrument,
    unknownId: isKnown ? undefined : id,
    listed: listedAddress(instrument, assignments),
  };
}

/** The kit stands in the list as one of its drums. */
const KIT_ID = 'Tung.Drums.AcousticBassDrum';

/** Where the list leads for an instrument of the bank. */
export function listedAddress({ family, id }: BankInstrument, assignments: Assignment[]): string {
  const listedId = family === 'drums' ? KIT_ID : id;
  return assignmentOf(assignments, listedId) ? bankAddress(listedId) : gameAddress(listedId);
}
