import { type Board, isControl, partOf } from '@/circuit/parts/board';
import { typeIdOf } from '@/circuit/save/save';

export function parseChange(board: Board, text: string) {
  const [, address, value, tick] = /^(\d+)=(on|off)@(\d+)$/.exec(text.toLowerCase()) ?? [];
  if (!address) throw new Error(`--set takes ADDRESS=on@TICK or ADDRESS=off@TICK, not "${text}".`);
  const component = board.save.components.address.indexOf(Number(address));
  if (component < 0) throw new Error(`--set ${text}: no component has address ${address}.`);
  if (!isControl(partOf(board, component))) {
    throw new Error(`--set ${text}: that is a ${typeIdOf(board.save, component)}, not a switch, button or key.`);
  }
  return { component, address: Number(address), on: value === 'on', tick: Number(tick) };
}
