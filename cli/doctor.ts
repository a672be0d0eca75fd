import type { Command } from 'commander';
import { engines } from '@/package.json';
import type { Finding } from '@/portal/doctor/finding';
import { printResult } from './output';

const INDENT = ' '.repeat(9);

function linesOf({ status, check, message, advice }: Finding): string {
  const text = [`${check}: ${message}`, ...(advice ? [advice] : [])].join('\n');
  return status.padEnd(INDENT.length) + text.replaceAll('\n', `\n${INDENT}`);
}

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check the set-up and say what to mend; exits 1 on a fault')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const findings = await (await import('@/portal/doctor/examine')).examine(engines.node.replace('>=', ''));
      const count = (status: Finding['status']) => findings.filter((finding) => finding.status === status).length;
      const [faults, warnings] = [count('fault'), count('warning')];
      printResult(options, { faults, warnings, findings }, () =>
        [...findings.map(linesOf), '', `Faults: ${faults}. Warnings: ${warnings}.`].join('\n'),
      );
      if (faults > 0) process.exitCode = 1;
    });
}
