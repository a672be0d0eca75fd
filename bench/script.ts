// Compiled scripts beside the same logic written by hand, on random inputs.
import { compileScript } from '@/circuit/script/compile';
import { Machine } from '@/circuit/script/machine';
import { parseScript } from '@/circuit/script/parse-script';
import { seededBelow } from './random';
import { median, type Row } from './row';
import { SAMPLE, WORKLOADS, type Workload } from './script/workloads';

/** Too many for a processor to learn which way the branches go. */
const ROWS = 2 ** 18;
const ROUNDS = 9;
const PASSES_A_ROUND = 20;
const PUBLISHED_RUNS_A_SECOND = 3.33e6;
const UNIT = 'runs/s';

function runsPerSecond(pass: () => void): number {
  const before = process.cpuUsage();
  for (let count = 0; count < PASSES_A_ROUND; count++) pass();
  const { user, system } = process.cpuUsage(before);
  return (1e6 * PASSES_A_ROUND * ROWS) / (user + system);
}

function withRandomInputs({ source }: Workload): Machine {
  const machine = new Machine(compileScript(parseScript(source)), ROWS);
  const below = seededBelow(1);
  const randomBits = () => machine.program.inputs.pegBits.map(() => below(2)).join('');
  for (let row = 0; row < ROWS; row++) machine.setPegs(randomBits(), row);
  return machine;
}

function besideHandWritten(workload: Workload): Row {
  const machine = withRandomInputs(workload);
  const [inputs, outputs, byHand] = [machine.inputRows.slice(), machine.outputRows.slice(), workload.byHand()];
  const rounds = Array.from({ length: 1 + ROUNDS }, () => {
    const ours = runsPerSecond(() => machine.update(ROWS));
    const theirs = runsPerSecond(() => byHand(inputs, outputs, ROWS));
    if (Buffer.compare(machine.outputRows, outputs) !== 0) throw new Error(`${workload.name}: the outputs differ.`);
    return { ours, theirs };
  }).slice(1);
  const [ours, theirs] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.theirs))];
  return { workload: workload.name, unit: UNIT, peer: 'TypeScript by hand', ours, theirs };
}

/** As the simulator calls a script: a new input is written, and its output read, around each call. */
function oneCallARun(): Row {
  const machine = withRandomInputs(SAMPLE);
  const [inputs, outputs, expected] = [machine.inputRows.slice(), new Uint8Array(ROWS), new Uint8Array(ROWS)];
  const pass = () => {
    for (let row = 0; row < ROWS; row++) {
      machine.inputRows[0] = inputs[row]!;
      machine.update();
      outputs[row] = machine.outputRows[0]!;
    }
  };
  pass();
  SAMPLE.byHand()(inputs, expected, ROWS);
  if (Buffer.compare(outputs, expected) !== 0) throw new Error(`${SAMPLE.name}: the outputs differ.`);
  return {
    workload: `${SAMPLE.name}, one call a run`,
    unit: UNIT,
    peer: 'Its published figure, on another machine',
    ours: median(Array.from({ length: ROUNDS }, () => runsPerSecond(pass))),
    theirs: PUBLISHED_RUNS_A_SECOND,
  };
}

export async function run(): Promise<Row[]> {
  return [oneCallARun(), ...WORKLOADS.map(besideHandWritten)];
}
