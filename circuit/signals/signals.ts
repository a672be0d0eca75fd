import type { Bit } from './peg-address';

/** A control, a display or a socket, or several of a kind whose numbered names make them one number. */
export interface Signal {
  /**
   * Its label, or `@` and its address if it has none or shares it. No two inputs have one name, nor two of the others;
   * an input and an output may.
   */
  name: string;
  label: string | undefined;
  kind: 'input' | 'output' | 'socket';
  /** Of a subassembly's socket, which can be fed from outside: `only` from there, or `also` by the board itself. */
  feed?: 'only' | 'also';
  /** Low bit first. */
  bits: Bit[];
  /** Of a bus: the names of its bits. */
  members?: string[];
  /** The name of the bus that it is a bit of. */
  bus?: string;
}

export type Terminal = Pick<Signal, 'kind' | 'label' | 'feed' | 'bits'>;

export const isInput = ({ kind }: Pick<Signal, 'kind'>) => kind === 'input';

/** Names a board's terminals, and adds their buses after them. */
export function nameSignals(terminals: Terminal[]): Signal[] {
  const withPegs = terminals.filter(({ bits }) => bits.length > 0);
  const sides = [withPegs.filter(isInput), withPegs.filter((each) => !isInput(each))].map(nameSide);
  return [...sides.flat(), ...sides.flatMap(findBuses)];
}

function nameSide(terminals: Terminal[]): Signal[] {
  const uses = new Map<string | undefined, number>();
  for (const { label } of terminals) uses.set(label, (uses.get(label) ?? 0) + 1);
  return terminals.map((terminal) => {
    const { label, bits } = terminal;
    const isOwn = label !== undefined && uses.get(label) === 1 && !/^@\d/.test(label);
    return { ...terminal, name: isOwn ? label : `@${bits[0]!.peg.address}` };
  });
}

/** `A3`, `A_3`, `A 3`, `A[3]`, `A(3)`, `A{3}` or `A<3>`. A bare number has no stem, and is in no bus. */
const NUMBERED = /^(.*?[^\d\s_.[({<-])[\s_.-]?[[({<]?(\d{1,10})[\])}>]?$/;

/** Bits are numbered from 0, from 1, or by their weights 1, 2, 4 and so on. */
const NUMBERINGS = [(bit: number) => bit, (bit: number) => bit + 1, (bit: number) => 2 ** bit];

function findBuses(signals: Signal[]): Signal[] {
  const stems = new Map<string, { signal: Signal; number: number }[]>();
  for (const signal of signals) {
    const [, stem, number] = NUMBERED.exec(signal.name) ?? [];
    if (stem === undefined || stem === '@' || signal.bits.length > 1) continue;
    const member = { signal, number: Number(number) };
    if (!stems.get(stem)?.push(member)) stems.set(stem, [member]);
  }
  const taken = new Set(signals.map(({ name }) => name));
  return [...stems].flatMap(([name, numbered]) => {
    numbered.sort((a, b) => a.number - b.number);
    const isWhole = NUMBERINGS.some((numberOf) => numbered.every(({ number }, bit) => number === numberOf(bit)));
    if (numbered.length < 2 || !isWhole || taken.has(name)) return [];
    const members = numbered.map(({ signal }) => signal);
    for (const member of members) member.bus = name;
    const bits = members.flatMap(({ bits }) => bits);
    const feeds = new Set(members.map(({ feed }) => feed));
    const feed = feeds.has(undefined) ? undefined : feeds.has('also') ? 'also' : 'only';
    return { name, label: name, kind: members[0]!.kind, feed, bits, members: members.map(({ name }) => name) };
  });
}
