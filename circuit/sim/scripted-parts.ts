import { pegCountsOf, programsOf, worstStepsPerTick } from '@/circuit/mods/part-programs';
import { type Board, outputNet, partOf } from '@/circuit/parts/board';
import { customDataOf, typeIdOf } from '@/circuit/save/save';
import { errorOf, type Program, type Update } from '@/circuit/script/compile';
import { counted, MAX_STEPS } from '@/circuit/script/limits';
import { FIRST_STATE, HEADER, memoryOf, readBit, writeBit } from '@/circuit/script/memory-layout';
import { stepsOutsideLoops } from '@/circuit/script/steps';
import type { ScriptedState } from './checkpoint';

/** For the registers and pegs of all of a board's scripted parts. */
const MAX_BOARD_MIB = 64;
/** For the loops of all of them, and as many again for what is outside loops: a fraction of a second. */
const STEPS_PER_TICK = 100_000_000;

const NO_ROOM = `The board's scripted parts need more than ${MAX_BOARD_MIB} MiB together.`;
const NO_TIME = `The board's scripted parts need more than ${counted(STEPS_PER_TICK, 'step')} a tick together.`;

export interface StoppedPart {
  component: number;
  address: number;
  typeId: string;
  reason: string;
}

interface RunningPart {
  component: number;
  program: Program;
  update: Update;
  /** Addresses in the memory. */
  state: number;
  inputRow: number;
  outputRow: number;
  /** Its outputs are the nets from this one on. */
  firstOutput: number;
  isDue: boolean;
}

const byComponent = (a: { component: number }, b: { component: number }) => a.component - b.component;

/**
 * Runs the mod parts that have a script: each in the first tick, in any tick in which one of its inputs changed, and in
 * the tick after one in which it queued an update.
 */
export class ScriptedParts {
  /** In the order in which they stopped. A stopped part's outputs stay as they were. */
  stops: StoppedPart[] = [];
  private readonly parts: RunningPart[] = [];
  /** Whether the steps of a tick can run out. Only then does it matter in which order parts run. */
  private readonly competes: boolean;
  /** Each input peg of a scripted part has a probe. One that cannot run leaves gaps here. */
  private readonly readers: ({ part: RunningPart; bit: number } | undefined)[] = [];
  private readonly bytes: Uint8Array;
  private readonly words: Uint32Array;
  private due: RunningPart[] = [];
  private spareList: RunningPart[] = [];

  /** `outputs` is by net, and `setOutput` must keep it current. */
  constructor(
    private readonly board: Board,
    private readonly outputs: Uint8Array,
    private readonly setOutput: (net: number, on: number) => void,
  ) {
    const { states, end } = placeStates(board);
    const memory = memoryOf(end);
    this.bytes = new Uint8Array(memory.buffer, 0, end);
    this.words = new Uint32Array(memory.buffer);
    const updates = new Map<Program, Update>();
    for (const [component, program] of programsOf(board)) {
      const state = states.get(component)!;
      if (typeof program === 'string' || typeof state === 'string') {
        this.stop(component, typeof program === 'string' ? program : String(state));
        this.readers.length += pegCountsOf(board, component).inputs;
        continue;
      }
      if (!updates.has(program)) updates.set(program, program.start(memory));
      this.add(component, program, updates.get(program)!, state);
    }
    this.competes = worstStepsPerTick(board) > STEPS_PER_TICK;
  }

  save(): ScriptedState {
    const due = Uint8Array.from(this.parts, ({ isDue }) => +isDue);
    return { memory: this.bytes.slice(FIRST_STATE), due, stops: [...this.stops] };
  }

  restore({ memory, due, stops }: ScriptedState): void {
    this.bytes.set(memory, FIRST_STATE);
    this.stops = [...stops];
    this.parts.forEach((part, index) => {
      part.isDue = due[index] === 1;
    });
    this.due = this.parts.filter(({ isDue }) => isDue);
  }

  /** Whether a part acts in the next tick, though no input changes. */
  get isDue(): boolean {
    return this.due.length > 0;
  }

  probeChanged(probe: number, on: number): void {
    const reader = this.readers[probe];
    if (!reader) return;
    writeBit(this.bytes, reader.part.inputRow, reader.bit, on);
    this.wake(reader.part);
  }

  /** Call after the tick's changes of probes. */
  act(): void {
    const { bytes, outputs, due } = this;
    if (due.length === 0) return;
    this.due = this.spareList;
    // The order in which parts woke is not the same after a checkpoint.
    if (this.competes) due.sort(byComponent);
    const stopsBefore = this.stops.length;
    // Every part gets an equal share at least, so greedy ones cannot stop a modest one.
    const share = Math.floor(STEPS_PER_TICK / due.length);
    let stepsLeft = STEPS_PER_TICK;
    for (let part = due.pop(); part; part = due.pop()) {
      part.isDue = false;
      const steps = Math.min(MAX_STEPS, Math.max(share, stepsLeft));
      part.update(part.state, part.inputRow, part.outputRow, 1, steps);
      stepsLeft -= steps - this.words[(part.state + HEADER.fuel) >> 2]!;
      if (this.faultOf(part)) {
        this.stop(part.component, errorOf(part.program, this.faultOf(part), steps).message);
        continue;
      }
      const { pegBits } = part.program.outputs;
      for (let peg = 0; peg < pegBits.length; peg++) {
        const on = readBit(bytes, part.outputRow, pegBits[peg]!);
        if (on !== outputs[part.firstOutput + peg]) this.setOutput(part.firstOutput + peg, on);
      }
      if (bytes[part.state + HEADER.isQueued]) this.wake(part);
    }
    this.spareList = due;
    if (this.stops.length <= stopsBefore + 1) return;
    for (const stop of this.stops.splice(stopsBefore).sort(byComponent).reverse()) this.stops.push(stop);
  }

  private add(component: number, program: Program, update: Update, state: number): void {
    const { board, bytes } = this;
    const [inputRow, outputRow] = [state + program.inputs.start, state + program.outputs.start];
    const firstOutput = outputNet(board, component);
    const part = { component, program, update, state, inputRow, outputRow, firstOutput, isDue: false };
    this.parts.push(part);
    this.wake(part);
    for (const bit of program.inputs.pegBits) this.readers.push({ part, bit });
    for (const [peg, bit] of program.outputs.pegBits.entries()) {
      writeBit(bytes, outputRow, bit, this.outputs[firstOutput + peg]!);
    }
    const { savedRegisters } = partOf(board, component).script!;
    if (!savedRegisters) return;
    const saved = savedRegisters(customDataOf(board.save, component), pegCountsOf(board, component));
    for (const [{ name }, offset] of program.offsets)
      if (Object.hasOwn(saved, name)) bytes.set(saved[name]!, state + offset);
  }

  private wake(part: RunningPart): void {
    if (part.isDue || this.faultOf(part)) return;
    part.isDue = true;
    this.due.push(part);
  }

  private faultOf({ state }: RunningPart): number {
    return this.words[(state + HEADER.fault) >> 2]!;
  }

  private stop(component: number, reason: string): void {
    const { save } = this.board;
    this.stops.push({
      component,
      address: save.components.address[component]!,
      typeId: typeIdOf(save, component),
      reason,
    });
  }
}

/** The address of each part's state, or why the board has no room or time for it. */
function placeStates(board: Board): { states: Map<number, number | string>; end: number } {
  const states = new Map<number, number | string>();
  const stepsByProgram = new Map<Program, number>();
  let end = FIRST_STATE;
  let stepsLeft = STEPS_PER_TICK;
  for (const [component, program] of programsOf(board)) {
    if (typeof program === 'string') continue;
    const steps = stepsByProgram.get(program) ?? stepsOutsideLoops(program.script);
    stepsByProgram.set(program, steps);
    if (end + program.stateBytes > FIRST_STATE + MAX_BOARD_MIB * 2 ** 20) states.set(component, NO_ROOM);
    else if (steps > stepsLeft) states.set(component, NO_TIME);
    else {
      states.set(component, end);
      end += program.stateBytes;
      stepsLeft -= steps;
    }
  }
  return { states, end };
}
