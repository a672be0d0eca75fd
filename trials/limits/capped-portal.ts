// A portal and commands under a cap on the heap, whose resident memory is watched as well.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { callerAt, formOf } from '@/e2e/portal-calls';
import { startPortal } from '@/e2e/start-portal';
import { SHELVES } from '@/platform/file-store';
import { startSmtp } from '@/testing/smtp';

export const MEGABYTE = 2 ** 20;
export const HEAP_CAP = { NODE_OPTIONS: '--max-old-space-size=512' };
export const PASSWORD = 'a long enough password';

/** Zeros once the process has gone. `ps` gives whole seconds. */
async function usageOf(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=,time=', '-p', String(pid)]).catch((gone) => gone);
  const [kilobytes, time = '0'] = stdout.trim().split(/\s+/);
  return { megabytes: kilobytes / 1024, cpuSeconds: time.split(':').reduce((sum, part) => 60 * sum + Number(part), 0) };
}

/** What `work` gave, the CPU time that the process took meanwhile, and the most memory that it held. */
export async function watched(pid, work) {
  const before = await usageOf(pid);
  let [megabytes, cpuSeconds, isDone] = [0, 0, false];
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await Promise.race([sleep(100), working]);
    const now = await usageOf(pid);
    megabytes = Math.max(megabytes, now.megabytes);
    cpuSeconds = Math.max(cpuSeconds, now.cpuSeconds - before.cpuSeconds);
  }
  return { ...(await working), cpuSeconds, megabytes };
}

export async function startCappedPortal() {
  const smtp = await startSmtp();
  const env = { ...HEAP_CAP, BACKPLANE_TRUSTED_PROXIES: '127.0.0.1', SMTP_URL: smtp.url };
  const portal = await startPortal({ env });
  const folder = portal.settings.BACKPLANE_DATA;
  const sqlite = new Sqlite(join(folder, 'sqlite/backplane.db'), { timeout: 10_000 });
  let people = 0;

  return {
    ...portal,
    sqlite,
    /** How long the thread that answers requests has run, on Linux. A busy machine does not lengthen it. */
    requestThreadMs: () => Number.parseInt(readFileSync(`/proc/${portal.child.pid}/schedstat`, 'utf8'), 10) / 1e6,
    stop: () => portal.stop().then(smtp.stop),
    /** A new account at an address of its own, so that no other case has used up its limits. */
    async member(role = 'tester') {
      const caller = callerAt(portal.url, { 'x-forwarded-for': `192.0.2.${++people}` });
      const email = `person-${people}@example.com`;
      await caller.act('signUpAction', [{}, formOf({ name: 'Person', email, password: PASSWORD })]);
      sqlite.prepare('UPDATE User SET role = ? WHERE email = ?').run(role, email);
      return { ...caller, ...(await caller.api('GET', '/people/me')) };
    },
    /** The number of rows in each table, but for queued mail, and every stored file. */
    stored() {
      const tables = sqlite
        .prepare("SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE TABLE \"%' AND name != 'AccountMail'")
        .all();
      const counts = tables.map(({ name }) => [name, sqlite.prepare(`SELECT count(*) AS n FROM "${name}"`).get().n]);
      const isFile = (name) => name.endsWith('.part') || SHELVES.some((shelf) => name.startsWith(`${shelf}/`));
      return { ...Object.fromEntries(counts), files: readdirSync(folder, { recursive: true }).filter(isFile).sort() };
    },
    /** Copies a table's last row, to fill it faster than the rate limits would let a caller. `n` counts the copies. */
    copyLastRow(table, copies, changed) {
      const columns = sqlite.prepare('SELECT name FROM pragma_table_info(?)').all(table);
      sqlite.exec(`WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ${copies})
        INSERT INTO ${table} SELECT ${columns.map(({ name }) => changed[name] ?? `"${name}"`)}
        FROM copy, (SELECT * FROM ${table} ORDER BY rowid DESC LIMIT 1)`);
    },
  };
}
