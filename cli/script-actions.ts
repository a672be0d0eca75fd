import { compileScript, type Program } from '@/circuit/script/compile';
import { counted } from '@/circuit/script/limits';
import { Machine } from '@/circuit/script/machine';
import { parseScript } from '@/circuit/script/parse-script';
import { runTests } from '@/circuit/script/run-tests';
import { orScriptError, ScriptError } from '@/circuit/script/script-error';
import type { PegCounts } from '@/circuit/script/tree';
import { printNote, printResult } from './output';
import { inFile, readScriptFile } from './script-files';
import { wholeNumber } from './whole-number';

async function compileFile(file: string, pegs?: Partial<PegCounts>): Promise<Program> {
  const source = await readScriptFile(file);
  const script = orScriptError(() => parseScript(source, pegs));
  if (script instanceof ScriptError) throw new Error(inFile(file, script));
  return compileScript(script);
}

export async function testScript(file: string, options: { json?: boolean }): Promise<void> {
  const results = runTests(await compileFile(file));
  for (const line of results.flatMap(({ printed }) => printed)) printNote(line);
  if (results.length === 0) printNote(`${file} has no @test blocks.`);
  const failures = results.flatMap(({ name, failure }) => (failure ? [{ name, failure }] : []));
  const passed = results.length - failures.length;
  const listed = failures.map(({ name, failure: { line, column, reason } }) => ({ name, line, column, reason }));
  printResult(options, { passed, failed: failures.length, failures: listed }, () =>
    [
      ...results.map(({ name, failure }) => (failure ? `FAIL  ${name}: ${inFile(file, failure)}` : `ok    ${name}`)),
      `${passed} passed, ${failures.length} failed.`,
    ].join('\n'),
  );
  if (failures.length > 0) process.exitCode = 1;
}

export async function runScript(
  file: string,
  rows: string[],
  options: { outputs?: string; json?: boolean },
): Promise<void> {
  const notBits = rows.find((bits) => /[^01]/.test(bits));
  if (notBits !== undefined) throw new Error(`Inputs are strings of 0 and 1, not "${notBits}".`);
  const outputCount = options.outputs === undefined ? undefined : wholeNumber('--outputs', options.outputs, 0);
  const program = await compileFile(file, { inputs: rows[0]?.length, outputs: outputCount });
  const [inputPegs, outputPegs] = [program.inputs.pegBits.length, program.outputs.pegBits.length];
  const misfit = rows.find((bits) => bits.length !== inputPegs);
  if (misfit !== undefined) {
    throw new Error(
      `${file} has ${counted(inputPegs, 'input')}, but "${misfit}" has ${counted(misfit.length, 'bit')}.`,
    );
  }
  if (outputCount !== undefined && outputCount !== outputPegs) {
    throw new Error(`${file} declares ${counted(outputPegs, 'output')}, but --outputs is ${outputCount}.`);
  }

  const machine = new Machine(program, rows.length);
  for (const [row, bits] of rows.entries()) machine.setPegs(bits, row);
  const updates = machine.update(rows.length);
  for (const line of machine.takePrinted()) printNote(line);
  if (machine.fault) throw new Error(`${inFile(file, machine.fault)} It stopped in update ${updates + 1}.`);
  const outputs = rows.map((_, row) => machine.outputPegs(row));
  printResult(options, { outputs }, () => outputs.join('\n'));
}
