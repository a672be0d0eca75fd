import { once } from 'node:events';
import { createServer } from 'node:net';
import { discordSettings } from '@/accounts/discord/oauth';
import { retentionDays } from '@/ingest/retention-days';
import { isPortalRunning } from '@/platform/data-folder';
import { Mailer } from '@/platform/mail/mailer';
import { mailSettings } from '@/platform/mail/settings';
import { logLevel } from '@/platform/monitoring/log';
import { hasErrorCode, messageOf } from '@/platform/refusal';
import { settings, variable } from '@/platform/settings';
import { fault, ok, type Verdict, warning } from './finding';

const isLoopback = (host: string) => /^(localhost|.+\.localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);

export function checkNode(oldest: string): Verdict {
  const running = process.versions.node;
  const isTooOld = running.localeCompare(oldest, 'en', { numeric: true }) < 0;
  return isTooOld ? fault(`${running} is too old.`, `Install Node ${oldest} or later.`) : ok(running);
}

/** Those that no other check reads. */
export function checkSettings(): Verdict[] {
  const faults = [() => settings.trustedProxies, discordSettings, retentionDays, logLevel].flatMap((read) => {
    try {
      read();
      return [];
    } catch (error) {
      return [fault(messageOf(error))];
    }
  });
  return faults.length > 0 ? faults : [ok('All are valid.')];
}

export async function checkPort(): Promise<Verdict> {
  const { host, port } = settings;
  if (isPortalRunning()) return ok('A portal is running on this data folder.');
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
    return ok(`${host}:${port} is free. No portal is running on this data folder.`);
  } catch (error) {
    if (hasErrorCode(error, 'EADDRINUSE'))
      return fault(`Another program has ${host}:${port}.`, 'Stop it, or set PORT.');
    return fault(`The portal cannot listen on ${host}:${port}: ${messageOf(error)}.`, 'Check BACKPLANE_HOST and PORT.');
  } finally {
    server.close();
  }
}

export function checkAddress(): Verdict {
  const { origin, host } = settings;
  const { protocol, hostname } = new URL(origin);
  const proxies = variable('BACKPLANE_TRUSTED_PROXIES');
  if (proxies && /\/0(\D|$)/.test(proxies)) {
    return fault(
      'BACKPLANE_TRUSTED_PROXIES trusts every address, so any visitor can pass for another.',
      'List only your proxies.',
    );
  }
  if (!variable('BACKPLANE_URL') && (proxies || !isLoopback(host))) {
    return warning(`Links and mail name ${origin}.`, 'Set BACKPLANE_URL to the address that visitors use.');
  }
  if (protocol === 'https:' && !proxies) {
    return fault(
      `${origin} is served by a proxy that is not trusted, so all visitors share one address and one rate limit.`,
      "Set BACKPLANE_TRUSTED_PROXIES to the proxy's address.",
    );
  }
  if (protocol === 'http:' && !isLoopback(hostname)) {
    return warning(`Passwords reach ${origin} unencrypted.`, 'Serve it with TLS, and set BACKPLANE_URL to https.');
  }
  return ok(origin);
}

/** Signs in to the mail server, and sends nothing. */
export async function checkMail(): Promise<Verdict> {
  const mail = mailSettings();
  if (!mail) return ok('None is sent. Set SMTP_URL for notifications and password links by mail.');
  const mailer = new Mailer(mail);
  try {
    await mailer.verify();
    return ok(`${mail.server.host} accepts us.`);
  } catch (error) {
    return fault(`${mail.server.host} takes no mail: ${messageOf(error)}`, 'Check SMTP_URL.');
  } finally {
    mailer.close();
  }
}
