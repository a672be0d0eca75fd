import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { Refusal } from './refusal';

/** An empty variable counts as unset, which is what a compose file with a blank value means. */
export function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function invalid(name: string, expected: string): Refusal {
  return new Refusal('invalid', `${name} must be ${expected}, not "${variable(name)}".`);
}

export const settings = {
  get dataFolder(): string {
    return resolve(/* turbopackIgnore: true */ variable('BACKPLANE_DATA') ?? 'backplane-data');
  },

  get host(): string {
    return variable('BACKPLANE_HOST') ?? '127.0.0.1';
  },

  get port(): number {
    const port = Number(variable('PORT') ?? 3000);
    if (!Number.isInteger(port) || port < 1 || port > 65_535) throw invalid('PORT', 'a number from 1 to 65535');
    return port;
  },

  /** The public origin, without a trailing slash. */
  get origin(): string {
    const given = variable('BACKPLANE_URL');
    if (given === undefined) {
      const host = ['0.0.0.0', '::'].includes(this.host) ? 'localhost' : this.host;
      return new URL(`http://${isIP(host) === 6 ? `[${host}]` : host}:${this.port}`).origin;
    }
    const url = URL.parse(given);
    if (!url || !['http:', 'https:'].includes(url.protocol) || url.pathname !== '/') {
      throw invalid('BACKPLANE_URL', 'an address with no path, such as https://portal.example.com');
    }
    return url.origin;
  },

  get trustedProxies(): BlockList {
    const proxies = new BlockList();
    for (const entry of variable('BACKPLANE_TRUSTED_PROXIES')
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? []) {
      const [address = '', bits] = entry.split('/');
      const family = isIP(address) === 6 ? 'ipv6' : 'ipv4';
      try {
        if (bits === undefined) proxies.addAddress(address, family);
        else proxies.addSubnet(address, Number.parseInt(bits, 10), family);
      } catch {
        throw invalid('BACKPLANE_TRUSTED_PROXIES', 'a list of addresses or ranges, such as 127.0.0.1,172.18.0.0/16');
      }
    }
    return proxies;
  },

  get mongoUrl(): string | undefined {
    return variable('MONGODB_URL');
  },
};
