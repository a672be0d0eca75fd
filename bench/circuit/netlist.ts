import { seededBelow } from '@/bench/random';

export type GateType = 'buffer' | 'not' | 'and' | 'or' | 'xor' | 'relay' | 'delayer';

/** A gate with one input has `b` equal to `a`. A relay's `a` controls it, and it joins `b` and `out`. */
export interface Gate {
  type: GateType;
  a: number;
  b: number;
  out: number;
  delayTicks?: number;
}

/** A netlist's data, which can be sent to a worker. */
export type Circuit = Pick<Netlist, 'gates' | 'netCount' | 'results'>;

/** A simulator with a circuit loaded. */
export interface Engine {
  run(ticks: number): void;
  /** 0 or 1 for each of the circuit's `results`. */
  results(): number[];
}

/** Whether a circuit may use Relays and Delayers, or does their work with gates, as Logigator must. */
export type Parts = 'gates' | 'all';

/** A latch's enable signal and its inverse. */
export type Enable = readonly [number, number];

/** Length and feedback tap of maximal-length shift registers. */
const TAPS = [
  [31, 28],
  [29, 27],
  [28, 25],
  [25, 22],
  [23, 18],
  [33, 20],
  [35, 33],
  [36, 25],
  [39, 35],
  [41, 38],
  [47, 42],
  [49, 40],
] as const;

/**
 * A circuit that drives itself, in terms that both simulators have. All outputs start off, each gate takes one tick,
 * and a net is on if any of its drivers is.
 */
export class Netlist {
  gates: Gate[] = [];
  netCount = 0;
  /** The nets on which simulators are compared. They match those of the same circuit made of other parts. */
  results: number[] = [];
  private readonly randomBelow = seededBelow(7);

  constructor(private readonly parts: Parts = 'gates') {}

  net(): number {
    this.results.push(this.netCount);
    return this.netCount++;
  }

  nets(count: number): number[] {
    return Array.from({ length: count }, () => this.net());
  }

  gate(type: GateType, a: number, b = a, out = this.net()): number {
    this.gates.push({ type, a, b, out });
    return out;
  }

  /** A gate of any width, from gates with two inputs. */
  tree(type: GateType, inputs: number[], out?: number): number {
    const [a, b, ...rest] = inputs;
    return rest.length === 0 ? this.gate(type, a!, b, out) : this.tree(type, [...rest, this.gate(type, a!, b)], out);
  }

  /** Puts `data` on a line while `control` is on, one tick later. */
  pass(data: number, control: number, line: number): void {
    if (this.parts === 'gates') this.gate('and', data, control, line);
    else this.gate('relay', control, this.gate('buffer', data, data, this.innerNet()), line);
  }

  /** For a signal whose pulses last at least as long as the delay. */
  delay(input: number, delayTicks: number, out = this.net()): number {
    if (this.parts === 'all') this.gates.push({ type: 'delayer', a: input, b: input, out, delayTicks });
    else if (delayTicks === 1) this.gate('buffer', input, input, out);
    else this.delay(this.gate('buffer', input, input, this.innerNet()), delayTicks - 1, out);
    return out;
  }

  enable(pulse: number): Enable {
    return [this.gate('buffer', pulse), this.gate('not', pulse)];
  }

  latch(data: number, [enabled, holding]: Enable, out = this.net()): number {
    this.gate('and', data, enabled, out);
    return this.gate('and', out, holding, out);
  }

  /** On for one tick in each period. */
  clock(periodTicks: number): number {
    const ring = this.nets(periodTicks / 2);
    ring.forEach((out, index) => {
      this.gate(index === 0 ? 'not' : 'buffer', ring.at(index - 1)!, undefined, out);
    });
    return this.gate('and', ring[3]!, this.gate('not', ring[3]!));
  }

  /** One net for each value of `bits`. */
  decode(bits: number[]): number[] {
    if (bits.length === 1) return [this.gate('not', bits[0]!), this.gate('buffer', bits[0]!)];
    const low = this.decode(bits.slice(0, bits.length >> 1));
    return this.decode(bits.slice(bits.length >> 1)).flatMap((high) => low.map((each) => this.gate('and', each, high)));
  }

  /** Nets that change at random on every tick. */
  noise(count: number): number[] {
    const bits: number[] = [];
    while (bits.length < count) bits.push(...this.shiftRegister());
    return bits.slice(0, count);
  }

  /** Players' files come in no useful order. */
  shuffle(): this {
    const order = this.permutation(this.gates.length);
    const renamed = this.permutation(this.netCount);
    this.gates = order.map((index) => {
      const { a, b, out, ...rest } = this.gates[index]!;
      return { ...rest, a: renamed[a]!, b: renamed[b]!, out: renamed[out]! };
    });
    this.results = this.results.map((net) => renamed[net]!);
    return this;
  }

  /** A net that is not among the results. */
  private innerNet(): number {
    return this.netCount++;
  }

  /** XNOR feedback; two more inverters give each register its own phase. */
  private shiftRegister(): number[] {
    const [length, tap] = TAPS[this.randomBelow(TAPS.length)]!;
    const stages = this.nets(length);
    const [first, second] = [2 + this.randomBelow(tap - 4), 2 + this.randomBelow(tap - 4)];
    this.gate('xor', stages[length - 1]!, stages[tap - 1], stages[0]);
    for (let index = 1; index < length; index++) {
      const inverts = index === 1 || (index === first) !== (index === second);
      this.gate(inverts ? 'not' : 'buffer', stages[index - 1]!, undefined, stages[index]);
    }
    return stages;
  }

  private permutation(length: number): number[] {
    const order = Array.from({ length }, (_, index) => index);
    for (let last = length - 1; last > 0; last--) {
      const other = this.randomBelow(last + 1);
      [order[last], order[other]] = [order[other]!, order[last]!];
    }
    return order;
  }
}
