import { createTransport } from 'nodemailer';
import { HOUR_MS } from '@/platform/days';
import { hasErrorCode, messageOf } from '@/platform/refusal';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text. No mail has an HTML part. */
  text: string;
  messageId?: string;
  inReplyTo?: string;
  references?: string;
  headers?: Record<string, string | { prepared: true; value: string }>;
}

const TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 2 * HOUR_MS;
/** About a day of trying. */
const MOST_ATTEMPTS = 20;

/** The server has refused this recipient or this text for good. A refused sender or password is the operator's to mend. */
function isRefusedForGood(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}

/** One connection to the mail server, for one round of sending. */
export class Mailer {
  /** The server could not be reached or would not let us in, so the rest of the round can wait. */
  isDown = false;
  private readonly transport;

  constructor({ server, from }: { server: URL; from: string }) {
    this.transport = createTransport(
      {
        url: server.href,
        pool: true,
        maxConnections: 1,
        // A relay on this machine has a self-signed certificate, and nothing to hide the mail from.
        ignoreTLS: ['localhost', '127.0.0.1', '[::1]'].includes(server.hostname) && !server.username,
        connectionTimeout: TIMEOUT_MS,
        greetingTimeout: TIMEOUT_MS,
        socketTimeout: TIMEOUT_MS,
      },
      { from, headers: { 'Auto-Submitted': 'auto-generated' } },
    );
  }

  /** Returns when to try again, or null if the mail has gone or is given up. */
  async attempt(mail: Mail, earlierAttempts: number, now: Date): Promise<Date | null> {
    try {
      // As an object, so that the address is not read as a list.
      await this.transport.sendMail({ ...mail, to: { name: '', address: mail.to } });
      return null;
    } catch (error) {
      this.isDown = !hasErrorCode(error, 'EENVELOPE') && !hasErrorCode(error, 'EMESSAGE');
      const givesUp = isRefusedForGood(error) || earlierAttempts + 1 >= MOST_ATTEMPTS;
      console.error(`A mail was not sent, and ${givesUp ? 'is given up' : 'will be tried again'}: ${messageOf(error)}`);
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** earlierAttempts, LONGEST_RETRY_MS);
      return givesUp ? null : new Date(now.getTime() + waitMs);
    }
  }

  /** Connects and signs in, and sends nothing. */
  async verify(): Promise<void> {
    await this.transport.verify();
  }

  close(): void {
    this.transport.close();
  }
}
