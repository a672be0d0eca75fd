import type { Program } from './compile';
import { Machine } from './machine';
import { ScriptError } from './script-error';
import { stepsOutsideLoops } from './steps';
import type { Test, TestStep } from './tree';

/** For all of a script's tests together: a few seconds. */
const MAX_TEST_STEPS = 2_000_000_000;
/** What it costs to set or check one value from outside the script. */
const STEPS_PER_VALUE = 300;
/** What tests print is kept, so this bounds their memory too. */
const STEPS_PER_CHARACTER = 300;

export interface TestResult {
  name: string;
  /** The first step that went wrong. */
  failure: ScriptError | undefined;
  printed: string[];
}

/** Each test starts on a fresh part, and an input keeps its value until a step gives it another. */
export function runTests(program: Program, maxSteps = MAX_TEST_STEPS): TestResult[] {
  const machine = new Machine(program);
  const stepsPerUpdate = stepsOutsideLoops(program.script);
  let stepsLeft = maxSteps;

  function failureOf({ steps }: Test): ScriptError | undefined {
    if (stepsLeft >= 0) machine.reset();
    stepsLeft -= program.stateBytes / 8;
    for (const step of steps) {
      const valueCount = step.outputs.reduce((count, { values }) => count + values.length, 1);
      for (const { port, values } of step.inputs) {
        stepsLeft -= STEPS_PER_VALUE * values.length;
        for (const [element, value] of values.entries()) machine.set(port, element, value);
      }
      for (let time = 0; time < step.times; time++) {
        if (stepsLeft < 0) return new ScriptError(step.at, 'The tests take too long, and were stopped here.');
        machine.update();
        stepsLeft -= stepsPerUpdate + machine.fuelUsed + STEPS_PER_VALUE * valueCount;
        const failure = machine.fault ?? mismatchOf(machine, step);
        if (failure) return failure;
      }
    }
    return undefined;
  }

  return program.script.tests.map((test) => {
    const failure = failureOf(test);
    const printed = machine.takePrinted();
    for (const line of printed) stepsLeft -= STEPS_PER_CHARACTER * (line.length + 1);
    return { name: test.name, failure, printed };
  });
}

function mismatchOf(machine: Machine, { outputs, at }: TestStep): ScriptError | undefined {
  const wrong = outputs.flatMap(({ port, values }) => {
    const found = values.map((_, element) => machine.get(port, element));
    if (found.every((value, element) => value === values[element])) return [];
    return `${port.name} is ${found.join(', ')}, but should be ${values.join(', ')}.`;
  });
  return wrong.length > 0 ? new ScriptError(at, wrong.join(' ')) : undefined;
}
