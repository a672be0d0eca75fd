import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildLargeBoard } from '@/bench/board-load/large-board';
import { EXAMPLE_SCRIPTS } from '@/circuit/script/examples';
import { instrumentFiles, logUntilNow, planEndingToday, song, ticketsCsv, xorNetlist } from './inputs';
import { emailOf, type Size, TESTER, times } from './sizes';
import { type Settings, startCommand } from './start-command';
import type { Story, Timings } from './timings';

/** A command that takes longer is run once, as there is nothing that it could keep warm. */
const REPEATED_UP_TO_MS = 700;
export const COMMAND_ROUNDS = 3;

async function writeInputs(folder: string, size: Size): Promise<void> {
  const { netlist, dataSet } = xorNetlist(size.gates);
  const tests = times(size.scriptTests, (test) => `@test "Test ${test}" ( clock(1) => count(1) )`);
  const files = {
    ...instrumentFiles(size.regions),
    'data.partialworld': buildLargeBoard(size.components),
    'xor.bench': netlist.join('\n'),
    'xor.csv': dataSet,
    'song.mid': song(size.notes),
    'counter.lsx': EXAMPLE_SCRIPTS.counter + tests.join('\n'),
  };
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
}

/** They run beside the portal, in a folder that holds their input files. */
export async function commands(folder: string, settings: Settings, size: Size, timings: Timings): Promise<Story[]> {
  await writeInputs(folder, size);
  const isDue = (name: string) => {
    const [first = 0] = timings.byName.get(`backplane ${name}`)?.milliseconds ?? [];
    return timings.isWanted(`backplane ${name}`) && first < REPEATED_UP_TO_MS;
  };
  /** Each step is a command's name and its arguments. A step that is not due is run only for a later one that is. */
  const story =
    (stepsOf: (round: number) => string[][], prepare?: (round: number) => Promise<unknown>): Story =>
    async (round) => {
      const steps = stepsOf(round);
      const needed = steps.slice(0, steps.findLastIndex(([name]) => isDue(name!)) + 1);
      if (needed.length > 0) await prepare?.(round);
      for (const [name = '', ...args] of needed) {
        const elsewhere: Settings = name === 'restore' ? { BACKPLANE_DATA: join(folder, 'restored') } : {};
        const { ended } = startCommand([...name.split(' '), ...args], { ...settings, ...elsewhere }, folder);
        const { milliseconds, peakBytes } = await ended;
        timings.add(`backplane ${name}`, milliseconds, peakBytes);
      }
    };
  const alone = (...step: string[]) => story(() => [step]);
  const tester = emailOf(TESTER);
  return [
    alone('--help'),
    story((round) => [['user add', emailOf(`added-${round}`)]]),
    alone('user link', tester),
    alone('user set', tester, '--role', 'tester'),
    alone('user invite'),
    story((round) => [['user unban', emailOf(`person-${49 + 50 * round}`)]]),
    alone('token add', tester),
    alone('tickets export'),
    alone('tickets export --json'),
    alone('traffic report'),
    alone('traffic sources'),
    alone('doctor'),
    story(
      () => [
        ['backup', 'backup.tar', '--force'],
        ['restore', 'backup.tar'],
      ],
      () => rm(join(folder, 'restored'), { recursive: true, force: true }),
    ),
    story(
      () => [
        ['ingest', 'more.log'],
        ['traffic forget', join(folder, 'more.log')],
      ],
      (round) => writeFile(join(folder, 'more.log'), logUntilNow(planEndingToday(size.logLines, 3, 100 + round))),
    ),
    story(
      () => [['tickets import', 'tickets.csv']],
      (round) => writeFile(join(folder, 'tickets.csv'), ticketsCsv(10 * size.importedTickets, `command${round}`)),
    ),
    alone('board info', 'data.partialworld'),
    alone('board run', 'data.partialworld', '--ticks', '1000'),
    alone('board convert', 'data.partialworld', 'converted.zip'),
    alone('board test', 'xor.bench', 'xor.csv'),
    alone('board table', 'xor.bench'),
    story(() => [
      ['board from-midi', 'song.mid', 'song.partialworld'],
      ['board record', 'song.partialworld', 'song.wav', '--ticks', String(10 * size.notes)],
    ]),
    alone('script test', 'counter.lsx'),
    alone('script run', 'counter.lsx', ...times(size.scriptTests, (step) => `${step % 2}0`)),
    alone('sfz info', 'piano.sfz'),
    alone('sfz render', 'piano.sfz', 'song.mid', 'rendered.wav'),
  ];
}
