import { type GateType, Netlist } from './netlist';

const WORD_BITS = 16;
const GATES_PER_BANK = 880;

const ISCAS_GATES: Record<string, GateType> = {
  AND: 'and',
  NAND: 'and',
  OR: 'or',
  NOR: 'or',
  XOR: 'xor',
  NOT: 'not',
  BUFF: 'buffer',
};

/** Copies of an ISCAS netlist, at least `minGates` in all, given a new random input vector in each period. */
export function iscasCopies(benchText: string, periodTicks: number, minGates = 0): Netlist {
  const netlist = new Netlist();
  const enable = netlist.enable(netlist.clock(periodTicks));
  do {
    const named = new Map<string, number>();
    const net = (name: string) => named.get(name) ?? named.set(name, netlist.net()).get(name)!;
    const inputs = [...benchText.matchAll(/^INPUT\((.*)\)/gm)];
    netlist.noise(inputs.length).forEach((bit, index) => {
      netlist.latch(bit, enable, net(inputs[index]![1]!));
    });
    for (const [, name, kind, list] of benchText.matchAll(/^(\S+)\s*=\s*(\w+)\((.*)\)/gm)) {
      const operands = list!.split(',').map((operand) => net(operand.trim()));
      const out = net(name!);
      if (kind === 'DFF') netlist.latch(operands[0]!, enable, out);
      else if (kind === 'NAND' || kind === 'NOR')
        netlist.gate('not', netlist.tree(ISCAS_GATES[kind]!, operands), undefined, out);
      else netlist.tree(ISCAS_GATES[kind!]!, operands, out);
    }
  } while (netlist.gates.length < minGates);
  return netlist.shuffle();
}

/** Banks of sixteen words of latches, with one random write and read in 64 ticks. */
export function latchMemory(gateCount: number, readThrough: 'gates' | 'relays'): Netlist {
  const netlist = new Netlist();
  const bankCount = Math.round(gateCount / GATES_PER_BANK);
  const pulse = netlist.clock(64);
  const sample = netlist.enable(pulse);
  const request = netlist
    .noise(WORD_BITS + 4 + Math.ceil(Math.log2(bankCount)))
    .map((bit) => netlist.latch(bit, sample));
  let write = pulse;
  for (let tick = 0; tick < 16; tick++) write = netlist.gate('buffer', write);
  const rows = netlist.decode(request.slice(WORD_BITS, WORD_BITS + 4));
  const banks = netlist.decode(request.slice(WORD_BITS + 4)).slice(0, bankCount);
  const bus = netlist.nets(WORD_BITS);

  for (const bank of banks) {
    const data = request.slice(0, WORD_BITS).map((bit) => netlist.gate('and', bit, bank));
    const bankBus = netlist.nets(WORD_BITS);
    const bankWrite = netlist.gate('and', write, bank);
    for (const row of rows) {
      const selected = netlist.gate('and', row, bank);
      const store = netlist.enable(netlist.gate('and', selected, bankWrite));
      bankBus.forEach((line, bit) => {
        const cell = netlist.latch(data[bit]!, store);
        if (readThrough === 'relays') netlist.gate('relay', selected, netlist.gate('buffer', cell), line);
        else netlist.gate('and', cell, selected, line);
      });
    }
    bankBus.forEach((line, bit) => {
      if (readThrough === 'relays') netlist.gate('relay', bank, line, bus[bit]);
      else netlist.gate('buffer', line, line, bus[bit]);
    });
  }
  return netlist.shuffle();
}
