// A process that page-renderers.ts starts. It answers on loopback, and sends its port when it is ready.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answer, loadSite } from './load-site';
import { startLogging } from './monitoring/log';
import { isSharedPage } from './page-renderers';

startLogging();
// Also when the portal is killed.
process.on('disconnect', () => process.exit());

const server = createServer({ keepAliveTimeout: 0 });
const handle = await loadSite(server);
server.on('request', (request, response) => {
  if (isSharedPage(request)) answer(handle, request, response);
  else response.writeHead(404).end();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
process.send?.((server.address() as AddressInfo).port);
