import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/platform/days';
import { type Chance, times } from './chance';
import { externalReferrer, type Referrer, type Resource, type Site, type Visitor, type World } from './world';

export interface MadeUpRequest {
  visitor: Visitor;
  port: number;
  site: Site;
  referrer?: Referrer;
  method: string;
  path: string;
  status: number;
  bytes: number;
  startMs: number;
  /** Past `startMs`. */
  startNanos: number;
  durationNanos: number;
  overheadNanos: number;
  /** Traefik's RequestCount; 0 until the request has started. */
  count: number;
}

type Connection = Pick<MadeUpRequest, 'visitor' | 'port'>;
type Details = Partial<Pick<MadeUpRequest, 'referrer' | 'method' | 'status'>> & { query?: string; isAsset?: boolean };

const FIXED_BODY_BYTES: Record<number, number> = { 301: 17, 304: 0, 404: 1840, 429: 17, 499: 21, 500: 21, 502: 11 };

/** Makes the requests of single visits, in a world with one planted spike and one planted outage. */
export class Visits {
  readonly spike;
  readonly outage;
  private readonly rareStatus;

  constructor(
    private readonly chance: Chance,
    private readonly world: World,
    startMs: number,
    days: number,
  ) {
    const spikeMs = startMs + Math.floor(days * 0.6) * DAY_MS + 15 * HOUR_MS;
    const outageMs = startMs + Math.floor(days * 0.3) * DAY_MS + 10 * HOUR_MS + 20 * MINUTE_MS;
    const referrer = externalReferrer('https://news.ycombinator.com/');
    const page = world.www.pages[777] as Resource;
    this.spike = { referrer, site: world.www, page, fromMs: spikeMs, toMs: spikeMs + 3 * HOUR_MS };
    this.outage = { site: world.shop, fromMs: outageMs, toMs: outageMs + 40 * MINUTE_MS };
    this.rareStatus = chance.weighted([
      [0, 9700],
      [404, 170],
      [301, 60],
      [499, 40],
      [500, 20],
      [429, 10],
    ]);
  }

  byPerson(startMs: number, inSpike: boolean): MadeUpRequest[] {
    const { chance, world, spike } = this;
    const isReturning = !inSpike && chance.happens(0.3);
    const visitor = isReturning ? world.regular() : world.newVisitor();
    const site = inSpike ? spike.site : world.site();
    const connection = this.connect(visitor);
    const requests: MadeUpRequest[] = [];
    let referrer = inSpike ? spike.referrer : world.referrer();
    let page = inSpike ? spike.page : site.page();
    let query = inSpike || !chance.happens(0.08) ? '' : this.campaignQuery();
    let atMs = startMs;
    do {
      const isLanding = requests.length === 0;
      requests.push(this.request(connection, site, atMs, page, { referrer, query }));
      referrer = { url: `https://${site.host}${page.path}${query}` };
      for (let assets = isLanding ? 2 + chance.below(5) : chance.below(3); assets > 0; assets--) {
        const details = { referrer, isAsset: true, status: isReturning && chance.happens(0.5) ? 304 : 200 };
        requests.push(this.request(connection, site, atMs + 60 + chance.below(400), site.asset(), details));
      }
      if (chance.happens(0.25)) requests.push(this.apiCall(connection, atMs, referrer));
      atMs += 3000 + Math.min(20 * MINUTE_MS, Math.ceil(chance.logNormal(30_000, 1)));
      page = site.page();
      query = '';
    } while (chance.happens(inSpike ? 0.2 : 0.55));
    return requests;
  }

  byBot(startMs: number): MadeUpRequest[] {
    const { chance, world } = this;
    const visitor = world.crawler();
    const site = world.site();
    const connection = this.connect(visitor);
    let atMs = startMs;
    return times(1 + chance.below(14), () => {
      atMs += 200 + chance.below(4000);
      return this.request(connection, site, atMs, site.pages[chance.below(site.pages.length)] as Resource, {});
    });
  }

  private connect(visitor: Visitor): Connection {
    return { visitor, port: 32_768 + this.chance.below(28_000) };
  }

  private campaignQuery(): string {
    return this.chance.happens(0.5) ? '?utm_source=newsletter&utm_medium=email' : `?gclid=${this.chance.hex(24)}`;
  }

  private apiCall(connection: Connection, pageMs: number, referrer: Referrer): MadeUpRequest {
    const { chance, world } = this;
    const method = chance.happens(0.3) ? 'POST' : 'GET';
    const [startMs, endpoint] = [pageMs + 500 + chance.below(2000), world.api.page()];
    return this.request(connection, world.api, startMs, endpoint, {
      referrer,
      method,
      query: `?id=${chance.below(1e6)}`,
    });
  }

  private request({ visitor, port }: Connection, site: Site, startMs: number, target: Resource, details: Details) {
    const { chance, outage } = this;
    const isDown = site === outage.site && startMs >= outage.fromMs && startMs < outage.toMs;
    const rareStatus = this.rareStatus();
    const status = isDown ? 502 : rareStatus || (details.status ?? 200);
    const durationMs = chance.logNormal(isDown ? 2 : details.isAsset ? 4 : 35, 0.9) * (chance.happens(0.001) ? 200 : 1);
    return {
      visitor,
      port,
      site,
      referrer: details.referrer,
      method: details.method ?? 'GET',
      path: target.path + (details.query ?? ''),
      status,
      bytes: FIXED_BODY_BYTES[status] ?? target.bytes,
      startMs,
      startNanos: chance.below(1e6),
      durationNanos: Math.ceil(durationMs * 1e6),
      overheadNanos: 20_000 + chance.below(90_000),
      count: 0,
    };
  }
}
