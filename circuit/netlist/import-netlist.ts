import { SaveError } from '@/circuit/save/save-error';

export function importNetlist(_bytes: Uint8Array): Uint8Array {
  throw new SaveError('wrongKind', 'The file is a netlist, and only saves can be opened.');
}
