import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real mail server on a free loopback port. `url` is the value for SMTP_URL. */
export async function startSmtp() {
  const smtp = {
    url: '',
    /** As mailparser reads them, with the envelope's `recipients`. */
    mails: [],
    /** While set, every recipient is refused with this code. */
    refusesWith: undefined,
    mailsTo: (address) => smtp.mails.filter((mail) => mail.recipients.includes(address)),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 100,
    onRcptTo(_address, _session, done) {
      done(smtp.refusesWith && Object.assign(new Error('Refused'), { responseCode: smtp.refusesWith }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      smtp.mails.push({ ...(await simpleParser(stream)), recipients });
      done();
    },
  });
  // A portal that is stopped may drop its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  smtp.url = `smtp://127.0.0.1:${server.server.address().port}`;
  return smtp;
}
