// Each script, and the same logic in TypeScript as one tight loop over the same rows of bytes.
import { ANNOUNCEMENT_SAMPLE, EXAMPLE_SCRIPTS } from '@/circuit/script/examples';

export type RowLoop = (inputs: Uint8Array, outputs: Uint8Array, rows: number) => void;

export interface Workload {
  name: string;
  source: string;
  /** Gives a loop with fresh registers. */
  byHand(): RowLoop;
}

export const SAMPLE: Workload = {
  name: "The announcement's sample",
  source: ANNOUNCEMENT_SAMPLE,
  byHand() {
    let kept = 0;
    return (inputs, outputs, rows) => {
      let out = kept;
      for (let row = 0; row < rows; row++) {
        // Only the last of the sample's assignments shows.
        if (inputs[row] === 0b1010) out = 14;
        outputs[row] = out;
      }
      kept = out;
    };
  },
};

const counter: Workload = {
  name: 'Counter',
  source: EXAMPLE_SCRIPTS.counter,
  byHand() {
    const kept = { value: 0, wasHigh: 0 };
    return (inputs, outputs, rows) => {
      let { value, wasHigh } = kept;
      for (let row = 0; row < rows; row++) {
        const clock = inputs[2 * row]!;
        if (clock & ~wasHigh) value = (value + 1) & 15;
        if (inputs[2 * row + 1]) value = 0;
        wasHigh = clock;
        outputs[row] = value;
      }
      Object.assign(kept, { value, wasHigh });
    };
  },
};

const alu: Workload = {
  name: 'ALU',
  source: `input'8 a; input'8 b; input'2 op
output'8 result; output zero
when *
    local $r'8
    if op == 0; $r '= a + b
    else if op == 1; $r = a - b
    else if op == 2; $r '= a * b
    else; $r = a ^ (b >> 1)
    end
    result = $r
    zero = $r == 0
end`,
  byHand: () => (inputs, outputs, rows) => {
    for (let row = 0; row < rows; row++) {
      const a = inputs[3 * row]!;
      const b = inputs[3 * row + 1]!;
      const op = inputs[3 * row + 2];
      const result = (op === 0 ? a + b : op === 1 ? a - b : op === 2 ? a * b : a ^ (b >> 1)) & 255;
      outputs[2 * row] = result;
      outputs[2 * row + 1] = +(result === 0);
    }
  },
};

const ram: Workload = {
  name: 'RAM, 256 × 8',
  source: `input select; input write; input'8 data; input'8 address
output'8 word
reg'8 cells[256]
when write; cells[address] = data; end
assign word = select ? cells[address] : 0`,
  byHand() {
    const cells = new Uint8Array(256);
    return (inputs, outputs, rows) => {
      for (let row = 0; row < rows; row++) {
        const address = inputs[4 * row + 3]!;
        if (inputs[4 * row + 1]) cells[address] = inputs[4 * row + 2]!;
        outputs[row] = inputs[4 * row] ? cells[address]! : 0;
      }
    };
  },
};

const crc: Workload = {
  name: 'CRC-8, a loop over bits',
  source: `input'8 data
output'8 sum
reg'8 crc
when *
    crc = crc ^ data
    for $i to 8
        crc '= (crc << 1) ^ (crc{7} * 7)
    end
    sum = crc
end`,
  byHand() {
    let kept = 0;
    return (inputs, outputs, rows) => {
      let sum = kept;
      for (let row = 0; row < rows; row++) {
        sum ^= inputs[row]!;
        for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ ((sum >> 7) * 7)) & 255;
        outputs[row] = sum;
      }
      kept = sum;
    };
  },
};

export const WORKLOADS = [SAMPLE, counter, alu, ram, crc];
