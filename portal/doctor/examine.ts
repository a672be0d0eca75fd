import { messageOf } from '@/platform/refusal';
import { checkAdmin, checkFiles, checkFolder, checkSpace, checkSqlite } from './check-folder';
import { checkAddress, checkMail, checkNode, checkPort, checkSettings } from './check-settings';
import { checkLogs, checkMongo } from './check-traffic';
import { type Finding, fault, type Verdict } from './finding';

interface Check {
  check: string;
  run(): Verdict | Verdict[] | Promise<Verdict | Verdict[]>;
  /** It is left out if that one has failed, since it could only repeat the fault. */
  after?: string;
}

const checks = (oldestNode: string): Check[] => [
  { check: 'node', run: () => checkNode(oldestNode) },
  { check: 'settings', run: checkSettings },
  { check: 'address', run: checkAddress },
  { check: 'folder', run: checkFolder },
  { check: 'space', run: checkSpace },
  { check: 'port', run: checkPort },
  { check: 'sqlite', run: checkSqlite },
  { check: 'files', run: checkFiles, after: 'sqlite' },
  { check: 'admin', run: checkAdmin, after: 'sqlite' },
  { check: 'mongodb', run: checkMongo },
  { check: 'logs', run: checkLogs, after: 'mongodb' },
  { check: 'mail', run: checkMail },
];

/** Checks the set-up. A check that throws has found a fault, and the others go on. */
export async function examine(oldestNode: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { check, run, after } of checks(oldestNode)) {
    if (findings.some((finding) => finding.check === after && finding.status === 'fault')) continue;
    const verdicts = await Promise.resolve()
      .then(run)
      .catch((error: unknown) => fault(messageOf(error)));
    findings.push(...[verdicts].flat().map((verdict) => ({ check, ...verdict })));
  }
  return findings;
}
