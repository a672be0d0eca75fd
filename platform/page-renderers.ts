// Rendering a page keeps a core busy for milliseconds. When many readers come at once, further processes share the work.
import { type ChildProcess, fork } from 'node:child_process';
import { Agent, type IncomingMessage, type ServerResponse, request as send } from 'node:http';
import { availableParallelism } from 'node:os';
import type { Handler } from './load-site';
import { log } from './monitoring/log';
import { packagePath } from './package-root';

/** What these pages show is all in SQLite. They use nothing that only the portal's memory holds, such as a rate limit. */
const SHARED_PAGES = /^\/tickets(\/\d+)?(\?|$)/;

export const isSharedPage = ({ method, url = '' }: IncomingMessage) => method === 'GET' && SHARED_PAGES.test(url);

const MOST_RENDERERS = Math.min(availableParallelism() - 1, 3);
/** So many pages under way in every process call for another. */
const CROWD = 4;
const IDLE_MS = 10 * 60_000;
const RESTART_DELAY_MS = 60_000;

interface Renderer {
  child: ChildProcess;
  /** Known once it is ready. */
  port?: number;
  pages: number;
  idleTimer: NodeJS.Timeout;
}

/** Hands each shared page to the process with the fewest under way. Everything else goes to `handleHere`. */
export function shareRendering(handleHere: Handler): { handle: Handler; stop(): void } {
  const renderers = new Set<Renderer>();
  const agent = new Agent({ keepAlive: true });
  const here = { pages: 0 };
  let mayStartAt = 0;

  function start(): void {
    const child = fork(packagePath('dist/cli/page-renderer.js'), { stdio: ['ignore', 2, 2, 'ipc'] });
    const renderer: Renderer = { child, pages: 0, idleTimer: setTimeout(() => child.kill(), IDLE_MS).unref() };
    const forget = () => {
      renderers.delete(renderer);
      clearTimeout(renderer.idleTimer);
      mayStartAt = performance.now() + RESTART_DELAY_MS;
    };
    child.on('error', forget).on('exit', forget);
    child.once('message', (port) => {
      renderer.port = Number(port);
      log.info(`Process ${child.pid} helps to render pages while there are many readers.`);
    });
    renderers.add(renderer);
  }

  /** False if the renderer failed. The response is then untouched, as a page is passed on only when it is whole. */
  function forward({ port, idleTimer }: Renderer, { url, headers }: IncomingMessage, response: ServerResponse) {
    idleTimer.refresh();
    return new Promise<boolean>((resolve) => {
      const fail = () => resolve(false);
      send({ host: '127.0.0.1', port, path: url, headers, agent }, (page) => {
        const chunks: Buffer[] = [];
        page.on('error', fail).on('data', (chunk) => chunks.push(chunk));
        page.on('end', () => {
          const { connection, 'keep-alive': keepAlive, 'transfer-encoding': encoding, ...ofPage } = page.headers;
          const body = Buffer.concat(chunks);
          response.writeHead(page.statusCode ?? 500, { ...ofPage, 'content-length': body.length }).end(body);
          resolve(true);
        });
      })
        .on('error', fail)
        .end();
    });
  }

  return {
    async handle(request, response) {
      if (!isSharedPage(request)) return handleHere(request, response);
      const ready = [...renderers].filter(({ port }) => port);
      const fewest = Math.min(here.pages, ...ready.map(({ pages }) => pages));
      const isStarting = ready.length < renderers.size;
      if (fewest >= CROWD && !isStarting && renderers.size < MOST_RENDERERS && performance.now() >= mayStartAt) start();
      const renderer = here.pages > fewest ? ready.find(({ pages }) => pages === fewest) : undefined;
      const chosen = renderer ?? here;
      chosen.pages++;
      try {
        if (!renderer || !(await forward(renderer, request, response))) await handleHere(request, response);
      } finally {
        chosen.pages--;
      }
    },
    stop() {
      agent.destroy();
      for (const { child } of renderers) child.kill();
    },
  };
}
