import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { ANNOUNCEMENT_SAMPLE, EXAMPLE_SCRIPTS } from '@/circuit/script/examples';
import { runCommand } from '@/testing/command';

const folder = mkdtempSync(join(tmpdir(), 'backplane-script-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('script test counts its blocks, and fails if one does', async () => {
  const path = file('counter.lsx', `${EXAMPLE_SCRIPTS.counter}@test "Wrong" ( => count(3) )`);
  const { code, stdout } = await runCommand(['script', 'test', path, '--json']);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({
    code: 1,
    passed: 2,
    failed: 1,
    failures: [{ name: 'Wrong' }],
  });
});

test('script run prints a row of outputs for each row of inputs, and refuses one of another length', async () => {
  const run = (...args) => runCommand(['script', 'run', file('sample.lsx', ANNOUNCEMENT_SAMPLE), ...args, '--json']);
  expect(JSON.parse((await run('0000', '1010', '--outputs', '4')).stdout)).toEqual({ outputs: ['0000', '1110'] });
  expect(await run('1010', '101')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching('"101" has 3 bits'),
  });
});

test('board run gives a mod part the script that --script names, and says when it stops', async () => {
  const builder = new BoardBuilder(2, 2);
  builder.add('Some.Chip', 0, 0, { inputs: 0, outputs: 1 });
  const script = file('chip.lsx', "output o\nreg'1 r\nwhen *\no = 1 / !r; r = 1\n@queueUpdate\nend");
  const args = ['--ticks', '3', '--json', '--script', `Some.Chip=${script}`];
  const { stdout, stderr } = await runCommand(['board', 'run', file('chip.partialworld', builder.toBytes()), ...args]);
  expect(JSON.parse(stdout)).toEqual({ tick: 3, on: [0] });
  expect(stderr).toMatch('Some.Chip at address 2 stopped. Line 4, column 7: Division by zero.');
});
