import { programsOf } from '@/circuit/mods/part-programs';
import { type Board, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import type { Behaviour } from '@/circuit/parts/part-table';
import type { Checkpoint, HostState } from './checkpoint';
import type { GateArray } from './gate-array';
import type { Probes } from './gates';
import { oracleAnswer } from './oracle';
import { ScriptedParts } from './scripted-parts';
import { TimerWheel } from './timer-wheel';

/** A part that has outputs but is no gate, with what it must remember. The slices of a wide AND share one. */
interface HostPart {
  behaviour: Behaviour;
  address: number;
  output: number;
  delayTicks: number;
  lowProbes: number;
}

/**
 * Runs Delayers, Oracles, controls and very wide ANDs, from their saved state on. Each costs time only in a tick in
 * which its probe or its output changes.
 */
export class HostParts {
  /** Undefined on a board that has none. */
  readonly scripted: ScriptedParts | undefined;
  /** By probe, from `firstHostSignal` on. */
  private readonly parts: HostPart[] = [];
  /** When each Delayer that is counting will flip. */
  private timers: TimerWheel;
  /** What the outputs of controls become in the next tick, by net. */
  private readonly settings = new Map<number, number>();

  /** `outputs` is by net, and is kept current for all outputs but those of gates. */
  constructor(
    board: Board,
    private readonly probes: Probes,
    private readonly gates: GateArray,
    private seed: number,
    readonly outputs: Uint8Array,
  ) {
    probes.hostParts.forEach((component, probe) => {
      const isNextSlice = probe > 0 && component === probes.hostParts[probe - 1];
      const part = isNextSlice ? this.parts[probe - 1]! : hostPart(board, component);
      part.lowProbes += 1 - probes.saved[probes.firstHostSignal - probes.firstSignal + probe]!;
      this.parts.push(part);
    });
    this.timers = new TimerWheel(this.parts.length);
    if (programsOf(board).size > 0) this.scripted = new ScriptedParts(board, outputs, this.setOutput.bind(this));
  }

  setControl(net: number, on: number): void {
    this.settings.set(net, on);
  }

  /** What a control's output is, or is about to be. */
  positionOf(net: number): number {
    return this.settings.get(net) ?? this.outputs[net]!;
  }

  /** No part will act unless a probe changes. */
  get isAtRest(): boolean {
    return this.settings.size === 0 && !this.timers.isRunning && !this.scripted?.isDue;
  }

  save(tick: number): HostState {
    const { hostOutputs } = this.gates.wiring;
    const outputs = new Uint8Array(hostOutputs.length);
    for (let index = 0; index < outputs.length; index++) outputs[index] = this.outputs[hostOutputs[index]!]!;
    const [ticksLeft, settings] = [this.timers.ticksLeft(tick), [...this.settings]];
    return { seed: this.seed, outputs, ticksLeft, settings, scripted: this.scripted?.save() };
  }

  /** Leaves the gates to the caller. */
  restore({ tick, lanes, seed, outputs, ticksLeft, settings, scripted }: Checkpoint): void {
    const { gates, parts } = this;
    this.seed = seed;
    gates.wiring.hostOutputs.forEach((net, index) => {
      this.outputs[net] = outputs[index]!;
    });
    this.timers = new TimerWheel(parts.length);
    parts.forEach((part, probe) => {
      if (part !== parts[probe - 1]) part.lowProbes = 0;
      part.lowProbes += 1 - gates.stateIn(lanes, this.probes.firstHostSignal + probe);
      if (ticksLeft[probe]) this.timers.start(probe, tick + ticksLeft[probe]);
    });
    this.settings.clear();
    for (const [net, on] of settings) this.settings.set(net, on);
    if (scripted) this.scripted!.restore(scripted);
  }

  /** The first tick after this one in which a part may act though no probe changes. */
  nextTick(tick: number): number {
    return this.settings.size > 0 || this.scripted?.isDue ? tick + 1 : this.timers.nextTick;
  }

  probeChanged(signal: number, on: number, tick: number): void {
    const probe = signal - this.probes.firstHostSignal;
    const part = this.parts[probe];
    if (!part) this.scripted!.probeChanged(probe - this.parts.length, on);
    else if (part.behaviour === 'delayer') {
      if (on === this.outputs[part.output]) this.timers.stop(probe);
      else this.timers.start(probe, tick + part.delayTicks - 1);
    } else if (part.behaviour === 'oracle') {
      this.setOutput(part.output, on && oracleAnswer(this.seed, part.address, tick));
    } else {
      part.lowProbes += on ? -1 : 1;
      this.setOutput(part.output, +(part.lowProbes === 0));
    }
  }

  /** Call after the tick's changes of probes, which may stop a Delayer at the last moment. */
  act(tick: number): void {
    if (tick === this.timers.nextTick) this.timers.expire(this.flipDelayer);
    this.scripted?.act();
    if (this.settings.size === 0) return;
    for (const [net, on] of this.settings) this.setOutput(net, on);
    this.settings.clear();
  }

  private readonly flipDelayer = (probe: number): void => {
    const { output } = this.parts[probe]!;
    this.setOutput(output, this.outputs[output]! ^ 1);
  };

  private setOutput(net: number, on: number): void {
    this.outputs[net] = on;
    this.gates.setOutput(net, on);
  }
}

function hostPart(board: Board, component: number): HostPart {
  return {
    behaviour: partOf(board, component).behaviour,
    address: board.save.components.address[component]!,
    output: outputNet(board, component),
    delayTicks: settingsOf(board, component).delayTicks,
    lowProbes: 0,
  };
}
