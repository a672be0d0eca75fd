import type { DrawnNode, SymbolName } from '@/circuit/schematic/drawing';

interface Look {
  /** An outline that is filled, and lines over it. Both are in a body 40 wide, with 0 at its middle height. */
  outline?: string;
  lines?: string;
  text?: string;
}

const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const box = (half: number) => `M0 ${-half}H40V${half}H0Z`;
const CONTACTS = circle(8, 0, 2) + circle(32, 0, 2);
const SPEAKER = 'M0 -5H10L22 -10V10L10 5H0Z';

/** `half` is half the body's height. A Switch, Button or Relay is drawn closed while it is on. */
const LOOKS: Record<Exclude<SymbolName, 'rest'>, (half: number, isOn: boolean) => Look> = {
  and: (half) => ({ outline: `M0 ${-half}H20A20 ${half} 0 0 1 20 ${half}H0Z` }),
  xor: () => ({ outline: 'M5 -19Q28 -19 40 0Q28 19 5 19Q15 0 5 -19Z', lines: 'M-1 -19Q9 0 -1 19M0 -10H3M0 10H3' }),
  inverter: () => ({ outline: `M6 -11L28 0L6 11Z${circle(32, 0, 4)}`, lines: 'M0 0H6M36 0H40' }),
  buffer: () => ({ outline: 'M9 -11L31 0L9 11Z', lines: 'M0 0H9M31 0H40' }),
  fastBuffer: () => ({ outline: 'M11 -9L28 0L11 9Z', lines: 'M0 0H11M28 -9V9M28 0H40' }),
  relay: (_, isOn) => ({
    outline: `M12 -17H28V-5H12Z${circle(8, 10, 2)}${circle(32, 10, 2)}`,
    lines: `M0 -10H12M16 -5L24 -17M20 -5V-2M20 0V3M0 10H6M34 10H40M10 10L${isOn ? '30 10' : '29 2'}`,
  }),
  latch: (half) => ({ outline: box(half), text: 'D Q' }),
  delayer: () => ({ outline: 'M10 -10H30A10 10 0 0 1 30 10H10A10 10 0 0 1 10 -10Z' }),
  oracle: () => ({ outline: 'M4 0L20 -12L36 0L20 12Z', lines: 'M0 0H4M36 0H40', text: '?' }),
  switch: (_, isOn) => ({ outline: CONTACTS, lines: `M0 -5V5M0 0H6M34 0H40M10 0L${isOn ? '30 0' : '28 -10'}` }),
  button: (_, isOn) => ({ outline: CONTACTS, lines: `M0 -5V5M0 0H6M34 0H40M6 ${isOn ? -3 : -7}h28m-14 0v-4m-4 0h8` }),
  display: (half) => ({ outline: box(half) }),
  singer: () => ({ outline: SPEAKER, lines: 'M27 -4Q30 0 27 4M32 -8Q38 0 32 8' }),
  drum: () => ({ outline: 'M6 -5A14 4 0 0 1 34 -5V6A14 4 0 0 1 6 6Z', lines: 'M0 0H6M6 -5A14 4 0 0 0 34 -5' }),
  socket: () => ({ outline: 'M0 -8H28L40 0L28 8H0Z', lines: 'M20 -8L32 0L20 8' }),
  junction: (half) => ({ outline: circle(12, 0, 5), lines: `M0 ${10 - half}V${half - 10}M0 0H7` }),
  script: (half) => ({ outline: box(half), text: '{ }' }),
  inert: (half) => ({ outline: box(half), lines: `M0 ${-half}L40 ${half}M40 ${-half}L0 ${half}` }),
  merge: (half) => ({
    outline: `M0 ${2 - half}L20 ${Math.min(-8, 12 - half)}V${Math.max(8, half - 12)}L0 ${half - 2}Z`,
    text: '≥1',
  }),
};

/** `reading` is a Delayer's ticks or a display's number. */
export function PartSymbol({
  node: { symbol, body },
  isOn,
  reading,
}: {
  node: DrawnNode;
  isOn: boolean;
  reading?: string;
}) {
  if (symbol === 'rest') return null;
  const { outline, lines, text = reading } = LOOKS[symbol](body.height / 2, isOn);
  const isLit = symbol === 'display' && isOn;
  return (
    <g transform={`translate(${body.x} ${body.y + body.height / 2})`} strokeWidth={1.5} strokeLinejoin="round">
      <path d={outline} className={isLit ? 'fill-signal-fill stroke-ink' : 'fill-sunken stroke-ink'} />
      <path d={lines} className="fill-none stroke-ink" />
      <text
        x={body.width / 2}
        y={4}
        textAnchor="middle"
        fontSize={11}
        className={isLit ? 'fill-white font-mono' : 'fill-ink font-mono'}
      >
        {text}
      </text>
    </g>
  );
}
