import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';

const folder = useDataFolder();
const fileOf = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};

test('a board passes its own table, and a changed one fails it by line', async () => {
  const netlist = (gate) => fileOf(`${gate}.bench`, `INPUT(1)\nINPUT(2)\nOUTPUT(3)\n3 = ${gate}(1, 2)`);
  const table = await runCommand(['board', 'table', netlist('XOR')]);
  expect(table.stdout).toBe('1,2,3\r\n0,0,0\r\n0,1,1\r\n1,0,1\r\n1,1,0\r\n');
  const vectors = fileOf('xor.csv', table.stdout);
  expect(await runCommand(['board', 'test', netlist('XOR'), vectors])).toMatchObject({
    code: 0,
    stdout: '4 passed, 0 failed\n',
  });
  const { code, stdout } = await runCommand(['board', 'test', netlist('OR'), vectors, '--json']);
  const failure = { row: 4, line: 5, outcome: 'wrong', outputs: [{ name: '3', expected: '0', actual: '1' }] };
  expect([code, JSON.parse(stdout)]).toEqual([1, { passed: 3, failed: 1, failures: [failure] }]);
});
