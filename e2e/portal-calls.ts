// Calls the built portal as a browser would, and lists all that there is to call.
import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import flight from 'next/dist/compiled/react-server-dom-webpack/client.edge.js';

export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** A place in app/ as an address, in the notation of OpenAPI. */
const addressOf = (file) =>
  file.replace(/\/\([^)]+\)|\/(page|route)(\.tsx?)?$/g, '').replace(/\[(\w+)\]/g, '{$1}') || '/';

const filesInApp = (name) =>
  readdirSync('app', { recursive: true })
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith(`/${name}`));

export const allPages = () => filesInApp('page.tsx').map(addressOf);

/** As `GET /api/v1/tickets`: those of openapi.json, and the few outside the API. */
export async function allRoutes(url) {
  const { paths } = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  const described = Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item).flatMap((key) => (key === 'parameters' ? [] : `${key.toUpperCase()} ${path}`)),
  );
  const others = filesInApp('route.ts')
    .filter((file) => !file.startsWith('/api/v1/'))
    .flatMap((file) => {
      const methods = readFileSync(`app${file}`, 'utf8').match(/(?<=export (const|(async )?function) )[A-Z]+\b/g);
      return methods.map((method) => `${method} ${addressOf(file)}`);
    });
  return [...described, ...others];
}

/** The server actions of the build, each with a page that serves it. */
export function allActions() {
  const { node } = JSON.parse(readFileSync('dist/web/server/server-reference-manifest.json', 'utf8'));
  return Object.entries(node).map(([id, { exportedName, filename, workers }]) => ({
    id,
    name: exportedName,
    file: filename,
    page: addressOf(Object.keys(workers)[0].slice('app'.length)),
  }));
}

/** Of a zip, the names and the text of its files. */
async function textOf(response) {
  if (response.headers.get('content-type') !== 'application/zip') return response.text();
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return files.map(([name, bytes]) => `${name}\n${strFromU8(bytes)}`).join('\n');
}

/** One person's calls. It keeps the session cookie that it is given. */
export function callerAt(url, ownHeaders = {}) {
  const actions = allActions();
  let cookie = '';

  function open(method, path, body, headers = {}) {
    const sent =
      body instanceof FormData || body instanceof Blob || typeof body === 'string' ? body : JSON.stringify(body);
    return fetch(url + path, {
      method,
      body: sent,
      redirect: 'manual',
      headers: { cookie, origin: url, ...ownHeaders, ...headers },
    });
  }

  async function call(...request) {
    const response = await open(...request);
    const { status, headers } = response;
    cookie ||= headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    return { status, headers: Object.fromEntries(headers), text: await textOf(response) };
  }

  return {
    open,
    call,
    cookie: () => cookie,
    /** A page as the router fetches it. Next first sends it to an address that names its headers. */
    async payload(address) {
      const { headers } = await call('GET', address, undefined, { RSC: '1' });
      return call('GET', headers.location, undefined, { RSC: '1' });
    },
    /** For a call that must succeed. */
    async api(method, path, body) {
      const { status, text } = await call(method, `/api/v1${path}`, body);
      if (status >= 300) throw new Error(`${method} ${path}: ${text}`);
      return text && JSON.parse(text);
    },
    async act(name, args, fill = (page) => page) {
      const { id, page } = actions.find((action) => action.name === name);
      return call('POST', fill(page), await flight.encodeReply(args), { 'Next-Action': id });
    },
  };
}
