import { median } from '@/bench/row';
import type { Rates } from './contests';
import type { Engine } from './netlist';

const ROUNDS = 7;

type Runner = Pick<Engine, 'run'>;

/** The engines take turns, and each is given its median round by CPU time, after one round to warm up. */
export function race(ours: Runner, theirs: Runner, ticks: number): Rates {
  const rate = (engine: Runner) => {
    const before = process.cpuUsage();
    engine.run(ticks);
    const { user, system } = process.cpuUsage(before);
    return ticks / ((user + system) / 1e6);
  };
  const rounds = Array.from({ length: ROUNDS + 1 }, () => ({ ours: rate(ours), theirs: rate(theirs) })).slice(1);
  return { ours: median(rounds.map((round) => round.ours)), theirs: median(rounds.map((round) => round.theirs)) };
}
