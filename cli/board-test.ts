import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { DataSetError, headingOf, signalsNamed, usualSignals } from '@/circuit/data-sets/columns';
import { readerFor } from '@/circuit/data-sets/reader';
import { OUTCOMES, readings, runPlan } from '@/circuit/data-sets/run-plan';
import { bareCell, csvLines, decodeCsv, MOST_CSV_MEGABYTES } from '@/circuit/data-sets/sheet';
import { printable } from '@/circuit/save/printable';
import { isInput } from '@/circuit/signals/signals';
import { DEFAULT_MOST_TICKS } from '@/circuit/truth-table/settler';
import { countUnsettled, tableAsDataSet, truthTable } from '@/circuit/truth-table/truth-table';
import { hasErrorCode, messageOf } from '@/platform/refusal';
import { openBoardAt } from './board-files';
import { figure, printNote, printResult } from './output';
import { printStoppedParts, withScriptFiles } from './script-files';
import { wholeNumber } from './whole-number';

interface Options {
  script?: string[];
  seed: string;
  maxTicks?: string;
  json?: boolean;
}

const FAILURES_LISTED = { text: 20, json: 1000 };

async function prepare(file: string, options: Options) {
  const seed = wholeNumber('--seed', options.seed, 0);
  const mostTicks = wholeNumber('--max-ticks', options.maxTicks ?? String(DEFAULT_MOST_TICKS), 10);
  const board = await withScriptFiles((await openBoardAt(file)).board, options.script);
  return { board, reader: readerFor(board), limits: { seed, mostTicks } };
}

async function readDataSet(path: string, reader: ReturnType<typeof readerFor>) {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new Error('It is a folder, not a CSV file.');
    if (stats.size > MOST_CSV_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MOST_CSV_MEGABYTES} MB.`);
    return reader.read(decodeCsv(await readFile(path)));
  } catch (error) {
    throw new Error(`${path}: ${hasErrorCode(error, 'ENOENT') ? 'No such file.' : messageOf(error)}`);
  }
}

export async function testBoard(file: string, vectors: string, options: Options): Promise<void> {
  const { board, reader, limits } = await prepare(file, options);
  const { sheet, plan } = await readDataSet(vectors, reader);
  const run = runPlan(board, plan, limits);
  const { passed, failed, outcomes } = run;
  const failures = [...outcomes.keys()]
    .filter((row) => outcomes[row])
    .slice(0, FAILURES_LISTED[options.json ? 'json' : 'text'])
    .map((row) => {
      const [line = 0, outcome] = [plan.lines[row], OUTCOMES[outcomes[row] ?? 0]];
      const cells = sheet.rows[line - sheet.headerLine - 1] ?? [];
      const wrong = outcome === 'wrong' ? readings(plan, run, row).filter(({ isWrong }) => isWrong) : [];
      const outputs = wrong.map(({ heading, index, actual }) => ({
        name: heading,
        expected: bareCell(cells[index] ?? ''),
        actual,
      }));
      return { row: row + 1, line, outcome, outputs };
    });
  const causeOf = ({ outcome, outputs }: (typeof failures)[number]) => {
    if (outcome === 'oscillates') return 'never settles: the board oscillates';
    if (outcome === 'unsettled') return `did not settle in ${figure(limits.mostTicks)} ticks`;
    return outputs
      .map(({ name, expected, actual }) => `${printable(name)} is ${actual}, expected ${expected}`)
      .join('; ');
  };
  printStoppedParts(run);
  if (!run.checksAnything) printNote('No row expects an output, so this only shows whether the board settles.');
  printResult(options, { passed, failed, failures }, () =>
    [
      ...failures.map((failure) => `Line ${failure.line}: ${causeOf(failure)}`),
      ...(failed > failures.length ? [`and ${figure(failed - failures.length)} more`] : []),
      `${figure(passed)} passed, ${figure(failed)} failed`,
    ].join('\n'),
  );
  if (failed > 0) process.exitCode = 1;
}

export async function printTable(
  file: string,
  options: Options & { inputs?: string; outputs?: string },
): Promise<void> {
  const { board, reader, limits } = await prepare(file, options);
  const side = (names: string | undefined, wantsInputs: boolean) => {
    const main = usualSignals(reader.signals).filter((signal) => isInput(signal) === wantsInputs);
    if (names === undefined) return main.map((signal) => headingOf(reader.lookup, signal));
    return names.split(',').map((name) => {
      const sided = `${wantsInputs ? 'in' : 'out'}:${name}`;
      if (reader.lookup(name).every((signal) => isInput(signal) === wantsInputs)) return name;
      if (signalsNamed(reader.lookup, sided).length > 0) return sided;
      throw new DataSetError(`${printable(name)} is not an ${wantsInputs ? 'input' : 'output'}.`);
    });
  };
  const table = truthTable(
    board,
    reader.columns([...side(options.inputs, true), ...side(options.outputs, false)]),
    limits,
  );
  for (const rows of tableAsDataSet(table))
    if (!process.stdout.write(csvLines(rows))) await once(process.stdout, 'drain');
  const unsettled = countUnsettled(table);
  if (unsettled > 0) printNote(`Rows that never settle, whose outputs are left empty: ${figure(unsettled)}`);
}
