import { BoardBuilder } from '@/circuit/examples/board-builder';

/** A square of XOR gates three tiles apart, each fed by two neighbours, and kept busy by a clock in one corner. */
export function gateField(gates: number): Uint8Array {
  const side = Math.ceil(Math.sqrt(gates));
  const board = new BoardBuilder(3 * side + 1, 3 * side + 1);
  const clock = board.add('Inverter', 0, 0);
  board.wire(clock.output, clock.input());
  const outputs: number[] = [];
  for (let index = 0; index < gates; index++) {
    const [x, z] = [index % side, Math.floor(index / side)];
    const gate = board.add('XorGate', 3 * x + 1, 3 * z + 2);
    board.wire(z > 0 ? outputs[index - side]! : clock.output, gate.input(0));
    if (x > 0) board.wire(outputs[index - 1]!, gate.input(1));
    outputs.push(gate.output);
  }
  return board.toBytes();
}
