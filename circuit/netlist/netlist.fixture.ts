import { inputNet, loadBoard } from '@/circuit/parts/board';
import { Simulator } from '@/circuit/sim/simulator';
import { importNetlist } from './import-netlist';

/** An imported netlist on a bench: `apply` sets switches by name, lets the board settle and reads the lamps. */
export function onBench(source, settleTicks = 1000) {
  const { saveBytes, ports, warnings } = importNetlist(Buffer.from(source));
  const board = loadBoard(saveBytes);
  const simulator = new Simulator(board);
  const read = () => {
    const states = simulator.netStates();
    return Object.fromEntries([...ports.outputs].map(([name, lamp]) => [name, states[inputNet(board, lamp)]]));
  };
  const apply = (values) => {
    for (const [name, value] of Object.entries(values)) simulator.set(ports.inputs.get(name), Boolean(value));
    simulator.run(settleTicks);
    return read();
  };
  return { board, ports, warnings, simulator, read, apply };
}

/** An array multiplier with inputs a0.., b0.. and outputs p0.., low bits first. */
export function multiplierNetlist(bits) {
  const range = (length) => [...Array(length).keys()];
  const lines = [...'ab'].flatMap((name) => range(bits).map((bit) => `INPUT(${name}${bit})`));
  const gate = (type, ...inputs) => {
    lines.push(`n${lines.length} = ${type}(${inputs.join(', ')})`);
    return `n${lines.length - 1}`;
  };
  const sum = Array(2 * bits).fill(gate('GND'));
  for (const row of range(bits)) {
    let carry = gate('GND');
    for (const bit of range(bits)) {
      const [x, y] = [sum[row + bit], gate('AND', `a${bit}`, `b${row}`)];
      sum[row + bit] = gate('XOR', x, y, carry);
      carry = gate('NAND', gate('NAND', x, y), gate('NAND', carry, gate('OR', x, y)));
    }
    sum[row + bits] = carry;
  }
  return [...lines, ...sum.map((signal, bit) => `OUTPUT(p${bit})\np${bit} = BUFF(${signal})`)].join('\n');
}
