import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import Sqlite from 'libsql';
import { cachePath, findOnCondaForge, runProgram } from '@/platform/programs';
import { OPEN_STATUSES } from '@/tracker/vocabulary';
import { type GeneratedTicket, LABELS, PEOPLE } from './generate';

export const GITEA_VERSION = '1.25.5';
export const REPOSITORY = `${PEOPLE[0]}/game`;

/** Gitea refuses to run as root. */
const NOBODY = 65534;
const asUser = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

const configuration = (port: number) => `RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
logger.router.MODE =
`;

/** A Gitea in a temporary folder, which an ordinary user can reach even where the cache is root's. */
async function install(keptData?: string) {
  const installed = await findOnCondaForge('gitea', GITEA_VERSION, 'gitea');
  if (!installed) throw new Error('This benchmark needs micromamba, to fetch Gitea.');
  const folder = await mkdtemp(join(tmpdir(), 'backplane-gitea-'));
  const [program, data, ini] = [join(folder, 'gitea'), join(folder, 'data'), join(folder, 'app.ini')];
  const port = await getPort({ host: '127.0.0.1' });
  await cp(installed, program);
  await writeFile(ini, configuration(port));
  if (keptData) await cp(keptData, data, { recursive: true });
  if (asUser.uid) await runProgram('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
  const options = { ...asUser, cwd: folder, env: { ...process.env, HOME: folder, GITEA_WORK_DIR: folder } };
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    data,
    command: async (...args: string[]) => (await runProgram(program, ['-c', ini, ...args], options)).stdout.trim(),
    async serve() {
      const child = spawn(program, ['-c', ini, 'web'], { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
      const ended = once(child, 'exit');
      while (!(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) {
        if (child.exitCode !== null) throw new Error('Gitea did not start.');
        await sleep(200);
      }
      return { pid: child.pid!, stop: () => child.kill() && ended };
    },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

function insertIssues(file: string, tickets: GeneratedTicket[]): void {
  const sqlite = new Sqlite(file);
  const label = sqlite.prepare("INSERT INTO label (id, repo_id, org_id, name, color) VALUES (?, 1, 0, ?, '#888888')");
  const issue = sqlite.prepare(`INSERT INTO issue (id, repo_id, "index", poster_id, name, content, is_closed, is_pull,
    num_comments, created_unix, updated_unix, milestone_id) VALUES (?1, 1, ?1, ?2, ?3, ?4, ?5, 0, ?6, ?7, ?7, 0)`);
  const labelled = sqlite.prepare('INSERT INTO issue_label (issue_id, label_id) VALUES (?, ?)');
  const comment = sqlite.prepare(`INSERT INTO comment (type, issue_id, poster_id, content, created_unix, updated_unix)
    VALUES (0, ?1, ?2, ?3, ?4, ?4)`);
  sqlite.transaction(() => {
    for (const [place, name] of LABELS.entries()) label.run([place + 1, name]);
    for (const { number, author, title, body, status, comments, labels, createdAt } of tickets) {
      const seconds = +createdAt / 1000;
      const isClosed = !OPEN_STATUSES.some((open) => open === status);
      issue.run([number, author + 1, title, body, Number(isClosed), comments.length, seconds]);
      for (const place of labels) labelled.run([number, place + 1]);
      for (const each of comments) comment.run([number, each.author + 1, each.body, seconds]);
    }
    sqlite.exec(`UPDATE repository SET num_issues = (SELECT count(*) FROM issue),
      num_closed_issues = (SELECT sum(is_closed) FROM issue)`);
  })();
  sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  sqlite.close();
}

async function prepare(keptData: string, tickets: GeneratedTicket[]): Promise<void> {
  console.error('Gitea indexes the tickets (once, for some minutes)…');
  const gitea = await install();
  try {
    await gitea.command('migrate');
    for (const name of PEOPLE) {
      const account = ['--username', name, '--email', `${name}@example.com`, '--random-password'];
      await gitea.command('admin', 'user', 'create', ...account, '--must-change-password=false');
    }
    const token = await gitea.command('admin', 'user', 'generate-access-token', '-u', PEOPLE[0]!, '--raw');
    const empty = await gitea.serve();
    const created = await fetch(`${gitea.url}/api/v1/user/repos`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({ name: 'game', auto_init: true }),
    }).finally(empty.stop);
    if (!created.ok) throw new Error(`Gitea made no repository: ${created.status}`);

    insertIssues(join(gitea.data, 'gitea.db'), tickets);
    for (const stale of ['indexers', 'queues']) await rm(join(gitea.data, stale), { recursive: true, force: true });
    const indexing = await gitea.serve();
    // Every body has this word.
    const everything = `${gitea.url}/api/v1/repos/${REPOSITORY}/issues?state=all&limit=1&q=seen`;
    while (Number((await fetch(everything)).headers.get('x-total-count')) < tickets.length) await sleep(10_000);
    await indexing.stop();
    await cp(gitea.data, `${keptData}.part`, { recursive: true });
    await rename(`${keptData}.part`, keptData);
  } finally {
    await gitea.remove();
  }
}

/** Gitea on loopback, with these tickets as the issues of one public repository. Its index is kept between runs. */
export async function startGitea(tickets: GeneratedTicket[]) {
  const digest = createHash('sha256').update(JSON.stringify(tickets)).digest('hex').slice(0, 12);
  const keptData = cachePath(`gitea-${GITEA_VERSION}-tickets-${digest}`);
  if (!existsSync(keptData)) await prepare(keptData, tickets);
  const gitea = await install(keptData);
  const { pid, stop } = await gitea.serve();
  return {
    url: gitea.url,
    pid,
    async stop() {
      await stop();
      await gitea.remove();
    },
  };
}
