import { type Enable, type GateType, Netlist, type Parts } from './netlist';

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

/** Adds one copy of an ISCAS netlist, and returns its outputs. `drive` connects its inputs. */
function addIscas(netlist: Netlist, benchText: string, enable: Enable, drive: (inputs: number[]) => void): number[] {
  const named = new Map<string, number>();
  const net = (name: string) => named.get(name) ?? named.set(name, netlist.net()).get(name)!;
  const declared = (pattern: RegExp) => [...benchText.matchAll(pattern)].map(([, name]) => net(name!));
  drive(declared(/^INPUT\((.*)\)/gm));
  for (const [, name, kind, list] of benchText.matchAll(/^(\S+)\s*=\s*(\w+)\((.*)\)/gm)) {
    const operands = list!.split(',').map((operand) => net(operand.trim()));
    const out = net(name!);
    if (kind === 'DFF') netlist.latch(operands[0]!, enable, out);
    else if (kind === 'NAND' || kind === 'NOR')
      netlist.gate('not', netlist.tree(ISCAS_GATES[kind]!, operands), undefined, out);
    else netlist.tree(ISCAS_GATES[kind!]!, operands, out);
  }
  return declared(/^OUTPUT\((.*)\)/gm);
}

/** Copies of an ISCAS netlist, at least `minGates` in all, given a new random input vector in each period. */
export function iscasCopies(benchText: string, periodTicks: number, minGates = 0): Netlist {
  const netlist = new Netlist();
  const enable = netlist.enable(netlist.clock(periodTicks));
  do {
    addIscas(netlist, benchText, enable, (inputs) => {
      for (const [index, bit] of netlist.noise(inputs.length).entries()) netlist.latch(bit, enable, inputs[index]);
    });
  } while (netlist.gates.length < minGates);
  return netlist.shuffle();
}

/**
 * Four copies of an ISCAS netlist whose inputs come through Delayers. Two Delayer oscillators put another copy's
 * outputs on a bus every four ticks, through Relays, and an XOR on each line keeps the parity of all it has carried.
 */
export function scannedCopies(benchText: string, periodTicks: number, parts: Parts): Netlist {
  const netlist = new Netlist(parts);
  const enable = netlist.enable(netlist.clock(periodTicks));
  const oscillator = (halfPeriodTicks: number) => {
    const out = netlist.net();
    return netlist.delay(netlist.gate('not', out), halfPeriodTicks - 1, out);
  };
  const bus: number[] = [];
  for (const selected of netlist.decode([oscillator(4), oscillator(8)])) {
    const outputs = addIscas(netlist, benchText, enable, (inputs) => {
      for (const [index, bit] of netlist.noise(inputs.length).entries()) {
        netlist.delay(netlist.latch(bit, enable), 2 + (index % 8), inputs[index]);
      }
    });
    outputs.forEach((output, line) => {
      bus[line] ??= netlist.net();
      netlist.pass(output, selected, bus[line]);
    });
  }
  for (const line of bus) {
    const parity = netlist.net();
    netlist.gate('xor', line, parity, parity);
  }
  return netlist.shuffle();
}

/** A torus of clusters, each joined to its neighbours by Relays that switch at random on every tick. */
export function relayMesh(side: number): Netlist {
  const netlist = new Netlist('all');
  const nodes = netlist.nets(side * side);
  const noise = netlist.noise(2 * nodes.length);
  nodes.forEach((node, index) => {
    const column = index % side;
    netlist.gate('relay', noise[2 * index]!, node, nodes[index - column + ((column + 1) % side)]);
    netlist.gate('relay', noise[2 * index + 1]!, node, nodes[(index + side) % nodes.length]);
    if (index % 8 === 0) netlist.gate('buffer', noise[(7 * index) % noise.length]!, undefined, node);
  });
  return netlist.shuffle();
}

/** Banks of sixteen words of latches, with one random write and read in 64 ticks. */
export function latchMemory(gateCount: number, parts: Parts): Netlist {
  const netlist = new Netlist(parts);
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
        netlist.pass(netlist.latch(data[bit]!, store), selected, line);
      });
    }
    bankBus.forEach((line, bit) => {
      if (parts === 'all') netlist.gate('relay', bank, line, bus[bit]);
      else netlist.gate('buffer', line, line, bus[bit]);
    });
  }
  return netlist.shuffle();
}
