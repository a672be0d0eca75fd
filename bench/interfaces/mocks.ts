import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { SMTPServer } from 'smtp-server';

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** A mail server and a webhook's receiver on loopback, which take everything. */
export async function startMocks() {
  const receiver = createServer((request, response) => request.resume().on('end', () => response.end()));
  const smtp = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 100,
    onData: (stream, _session, done) => void stream.resume().on('end', () => done()),
  });
  // A portal that is stopped may drop its connection.
  smtp.on('error', () => {});
  return {
    webhookUrl: `http://127.0.0.1:${await portOf(receiver)}`,
    smtpUrl: `smtp://127.0.0.1:${await portOf(smtp.server)}`,
    stop() {
      receiver.close();
      smtp.close();
    },
  };
}
