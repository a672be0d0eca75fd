// The four-state Value Change Dump of IEEE 1364-2005, clause 18.
import { takeName } from './edit-probes';
import type { Probe } from './probe';

/** Printable ASCII, without `#` and `$`, which some readers take for a time or a keyword. */
const CODE_CHARACTERS = [...Array(94).keys()]
  .map((code) => String.fromCharCode(33 + code))
  .filter((c) => !'#$'.includes(c));

function codeOf(index: number): string {
  const higher = Math.floor(index / CODE_CHARACTERS.length);
  return (higher > 0 ? codeOf(higher) : '') + CODE_CHARACTERS[index % CODE_CHARACTERS.length];
}

/** A simple identifier of Verilog. Readers disagree about escaped ones, and take dots for scopes and brackets for bits. */
function identifier(name: string, otherwise: string): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').match(/\w+/g);
  return words?.join('_').replace(/^\d/, '_$&') ?? otherwise;
}

/** A JSON string in ASCII, in which no keyword can stand. */
const quoted = (text: string) =>
  JSON.stringify(text).replace(/[^ -#%-~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Gives a file's text piece by piece: the header, then each tick in order, then the end. */
export class VcdWriter {
  private readonly codes: string[];
  private values: readonly bigint[] | undefined;
  private lastTick = 0;

  constructor(private readonly probes: readonly Probe[]) {
    this.codes = probes.map((_, index) => codeOf(index));
  }

  header(title: string): string {
    const taken = new Set<string>();
    const notes = ['One tick is written as 1 ns.'];
    const variables = this.probes.map(({ name, pegs: { length } }, index) => {
      const reference = takeName(identifier(name, 'signal'), taken, '_');
      if (reference !== name) notes.push(`${reference} is ${quoted(name)}.`);
      return `$var wire ${length} ${this.codes[index]} ${reference}${length > 1 ? ` [${length - 1}:0]` : ''} $end`;
    });
    return `$version Backplane $end
$comment
${notes.join('\n')}
$end
$timescale 1ns $end
$scope module ${identifier(title, 'board')} $end
${variables.join('\n')}
$upscope $end
$enddefinitions $end
`;
  }

  /** `values` has one for each probe. Empty if none has changed. */
  at(tick: number, values: readonly bigint[]): string {
    const before = this.values;
    this.values = values.slice();
    let lines = '';
    values.forEach((value, index) => {
      if (value === before?.[index]) return;
      const code = this.codes[index];
      lines += this.probes[index]!.pegs.length === 1 ? `${value}${code}\n` : `b${value.toString(2)} ${code}\n`;
    });
    if (!lines) return '';
    this.lastTick = tick;
    return `#${tick}\n${before ? lines : `$dumpvars\n${lines}$end\n`}`;
  }

  /** A viewer shows nothing after the last time in a file. */
  end(tick: number): string {
    return tick > this.lastTick ? `#${tick}\n` : '';
  }
}
