import { isIP } from 'node:net';
import { Refusal } from '@/platform/refusal';
import { invalid, settings, variable } from '@/platform/settings';

const DEFAULT_DELAY_SECONDS = 15;

export const sendsMail = () => variable('SMTP_URL') !== undefined;

export function requireMail(): void {
  if (!sendsMail()) throw new Refusal('unavailable', 'This portal sends no mail, as SMTP_URL is not set.');
}

/** The part after the @ in our own addresses and message ids. */
export function mailDomain(): string {
  const { hostname } = new URL(settings.origin);
  return isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname;
}

/** Undefined without SMTP_URL. Refuses a setting that is wrong. */
export function mailSettings(): { server: URL; from: string; delayMs: number } | undefined {
  const given = variable('SMTP_URL');
  if (given === undefined) return undefined;
  const server = URL.parse(given);
  if (!server?.hostname || !['smtp:', 'smtps:'].includes(server.protocol)) {
    // Not `invalid`, which would print the password.
    throw new Refusal('invalid', 'SMTP_URL must look like smtp://user:password@host:587, or smtps:// for port 465.');
  }
  // Most providers let an account send under its own address only.
  const account = server.username.replace('%40', '@');
  const sender = /^[^@%]+@[^@%]+$/.test(account) ? account : `noreply@${mailDomain()}`;
  const from = variable('BACKPLANE_MAIL_FROM') ?? `Backplane <${sender}>`;
  if (!/^[^@\r\n]+@[^@\s]+$/.test(from)) throw invalid('BACKPLANE_MAIL_FROM', 'like Beta <beta@example.com>');
  const delaySeconds = Number(variable('BACKPLANE_MAIL_DELAY') ?? DEFAULT_DELAY_SECONDS);
  if (!(delaySeconds >= 0 && delaySeconds <= 3600)) throw invalid('BACKPLANE_MAIL_DELAY', 'seconds from 0 to 3600');
  return { server, from, delayMs: delaySeconds * 1000 };
}
