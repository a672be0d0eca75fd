import { type Condition, pegsOfCondition, watchCondition } from '@/circuit/probes/condition';
import { findPeg, formatPeg } from '@/circuit/signals/peg-address';
import { LAST_TICK } from './moment';
import type { Timeline } from './timeline';
import { finish, walkSpans } from './walk-spans';

export interface SearchEnd {
  /** `never`: the board has come to rest without the condition holding. */
  outcome: 'held' | 'never';
  tick: number;
}

type Comparison = Extract<Condition, { type: 'compare' }>;

function comparisonsOf(condition: Condition): Comparison[] {
  if (condition.type === 'edge') return [];
  return condition.type === 'compare' ? [condition] : [condition.of].flat().flatMap(comparisonsOf);
}

/**
 * Runs until a condition holds. The simulator runs a slice at full speed and logs the condition's nets, and the log is
 * then read for the first tick. So the run may pass that tick, and its caller seeks back to it.
 */
export class Search {
  private readonly nets: number[];
  /** One for each of `nets`. */
  private readonly states: Uint8Array;
  private readonly holds: (tick: number) => boolean;
  /** Each gives a value that the tick is compared with. */
  private readonly deadlines: (() => number)[];
  private checkedTick: number;
  /** Unless a net changes first, the condition stays as it is until this tick. */
  private dueTick: number;

  constructor(
    private readonly timeline: Timeline,
    condition: Condition,
  ) {
    const pegs = pegsOfCondition(condition);
    const netByPeg = new Map(pegs.map((peg) => [formatPeg(peg), findPeg(timeline.board, peg)?.net]));
    this.nets = [...new Set(netByPeg.values())].filter((net) => net !== undefined);
    const netStates = timeline.simulator.netStates();
    const states = Uint8Array.from(this.nets, (net) => netStates[net]!);
    // A peg that the board lacks is off.
    const readerOf = (peg: (typeof pegs)[number]) => {
      const index = this.nets.indexOf(netByPeg.get(formatPeg(peg)) ?? -1);
      return index < 0 ? () => 0 : () => states[index]!;
    };
    this.states = states;
    this.holds = watchCondition(condition, readerOf);
    this.deadlines = comparisonsOf(condition).flatMap(({ left, right }) => {
      const other = left === 'tick' ? right : right === 'tick' ? left : 'tick';
      if (other === 'tick') return [];
      if ('number' in other) return () => Number(other.number);
      const readers = other.pegs.map(readerOf);
      return () => readers.reduceRight((value, read) => 2 * value + read(), 0);
    });
    this.checkedTick = timeline.tick;
    this.dueTick = timeline.tick + 1;
    timeline.recording.search(this.nets);
  }

  /** Undefined while it goes on. */
  runFor(mostMs: number): SearchEnd | undefined {
    const { timeline } = this;
    const { lastTick } = timeline;
    // A board at rest leaps to the next tick that matters.
    timeline.runFor(timeline.isOver ? this.dueTick : 'rest', mostMs);
    const tick = this.readUpTo(timeline.tick);
    if (tick !== undefined) {
      timeline.lastTick = Math.max(lastTick, tick);
      return { outcome: 'held', tick };
    }
    const isOver = timeline.tick === LAST_TICK || (this.dueTick === Infinity && timeline.isOver);
    return isOver ? { outcome: 'never', tick: timeline.tick } : undefined;
  }

  private readUpTo(toTick: number): number | undefined {
    const { recording } = this.timeline;
    if (this.nets.length === 0) return this.checkQuietTicks(toTick);
    const cursor = recording.newCursor();
    const places = this.nets.map((net) => recording.placeOf(net));
    const indexes: number[] = [];
    for (const [index, place] of places.entries()) indexes[place] = index;
    let found: number | undefined;
    const walk = walkSpans(recording, {
      fromTick: this.checkedTick,
      toTick,
      isEnough: () => false,
      visit: (from, to, stretch) => {
        cursor.open(stretch!.page!, places, from);
        for (let tick = cursor.nextTick; tick <= to; tick = cursor.nextTick) {
          found = this.checkQuietTicks(tick - 1);
          if (found !== undefined) return true;
          cursor.step();
          for (let index = 0; index < cursor.changeCount; index++) this.states[indexes[cursor.changed[index]!]!]! ^= 1;
          if (cursor.changeCount === 0) continue;
          if (this.holds(tick)) found = tick;
          if (found !== undefined) return true;
          // An edge ends in the next tick.
          this.dueTick = tick + 1;
        }
        return false;
      },
    });
    finish(walk);
    this.checkedTick = toTick;
    return found ?? this.checkQuietTicks(toTick);
  }

  private checkQuietTicks(toTick: number): number | undefined {
    while (this.dueTick <= toTick) {
      const tick = this.dueTick;
      if (this.holds(tick)) return tick;
      this.dueTick = Infinity;
      for (const read of this.deadlines) {
        const deadline = read();
        if (deadline >= tick && deadline <= LAST_TICK)
          this.dueTick = Math.min(this.dueTick, Math.max(deadline, tick + 1));
      }
    }
    return undefined;
  }
}
