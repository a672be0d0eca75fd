import type { RouteSlot } from '@/analytics/traffic-reads';
import { SLOT_MS } from '@/ingest/format/summary';
import { DAY_MS } from '@/platform/days';
import type { Subject } from './subject';
import { type Verdict, verdictOf } from './verdict';

export type SlotTally = Record<Verdict | 'slot', number>;

interface Route {
  host: string;
  router: string;
  slots: Map<number, SlotTally>;
  hasAnswered: boolean;
}

/** A host without a router for this long was retired, and is no longer down. */
export const KNOWN_FOR_MS = 7 * DAY_MS;

const VERDICTS = ['ok', 'error', 'gateway', 'unrouted', 'intercepted', 'silent'] as const;

function tallyAt(slots: Map<number, SlotTally>, slot: number): SlotTally {
  let tally = slots.get(slot);
  if (!tally) {
    tally = { slot, ok: 0, error: 0, gateway: 0, unrouted: 0, intercepted: 0, silent: 0 };
    slots.set(slot, tally);
  }
  return tally;
}

function listUnder<Item>(lists: Map<string, Item[]>, key: string): Item[] {
  if (!lists.has(key)) lists.set(key, []);
  return lists.get(key) as Item[];
}

/** How each pair of host and router answered, slot by slot. */
export class RouteHistory {
  private readonly ofHost = new Map<string, Route[]>();
  private readonly ofRouter = new Map<string, Route[]>();

  constructor(
    cells: RouteSlot[],
    readonly logEndMs: number,
  ) {
    for (const { slot, host, router, status, requests } of cells) {
      const routes = listUnder(this.ofHost, host);
      let route = routes.find((known) => known.router === router);
      if (!route) {
        route = { host, router, slots: new Map(), hasAnswered: false };
        routes.push(route);
        listUnder(this.ofRouter, router).push(route);
      }
      const verdict = verdictOf(router, status);
      tallyAt(route.slots, slot)[verdict] += requests;
      route.hasAnswered ||= verdict === 'ok';
    }
  }

  /** The hosts that a service has answered for. A scanner's made-up names are not among them. */
  get hosts(): string[] {
    return [...this.ofHost.keys()].filter((host) => host !== '' && this.answering(this.ofHost.get(host)).length > 0);
  }

  get routers(): string[] {
    return [...this.ofRouter.keys()].filter(Boolean);
  }

  /** Every host, each router of a host that has several, and the routers that no host accounts for, as in text logs. */
  get subjects(): Subject[] {
    const ofHosts = this.hosts.flatMap((host) => {
      const routes = this.answering(this.ofHost.get(host));
      return [{ host }, ...(routes.length > 1 ? routes.map(({ router }) => ({ host, router })) : [])];
    });
    const known = new Set(this.hosts);
    const ofRouters = [...this.ofRouter].flatMap(([router, routes]): Subject[] => {
      if (router !== '' && !routes.some(({ host }) => known.has(host))) return [{ router }];
      return routes.some(({ host }) => host === '') ? [{ host: '', router }] : [];
    });
    return [...ofHosts, ...ofRouters];
  }

  /** Whether a request of a host and router is the subject's. One that no router matched is, if the host was. */
  matcher(subject: Subject): (host: string, router: string) => boolean {
    const routes = this.routesOf(subject);
    const routers = new Map<string, string[]>();
    for (const { host, router } of routes) listUnder(routers, host).push(router);
    return (host, router) => routers.get(host)?.includes(router) ?? false;
  }

  /** The subject's slots that had requests, in order. `unrouted` counts only where a router had lately served it. */
  slotsOf(subject: Subject): SlotTally[] {
    const slots = new Map<number, SlotTally>();
    const served = new Set<number>();
    for (const route of this.routesOf(subject)) {
      for (const [slot, tally] of route.slots) {
        const sum = tallyAt(slots, slot);
        for (const verdict of VERDICTS) sum[verdict] += tally[verdict];
        if (tally.ok > 0 && route.router !== '' && route.host !== '') served.add(slot);
      }
    }
    const ordered = [...slots.values()].sort((a, b) => a.slot - b.slot);
    let lastServed = Number.NEGATIVE_INFINITY;
    for (const tally of ordered) {
      if (served.has(tally.slot)) lastServed = tally.slot;
      if ((tally.slot - lastServed) * SLOT_MS > KNOWN_FOR_MS) tally.unrouted = 0;
    }
    return ordered;
  }

  private answering(routes: Route[] = []): Route[] {
    return routes.filter((route) => route.hasAnswered);
  }

  private routesOf({ host, router }: Subject): Route[] {
    if (host !== undefined) {
      return (this.ofHost.get(host) ?? []).filter((route) => router === undefined || route.router === router);
    }
    const own = this.ofRouter.get(router ?? '') ?? [];
    const unrouted = this.answering(own)
      .filter((route) => route.host !== '' && route.router !== '')
      .flatMap((route) => this.routesOf({ host: route.host, router: '' }));
    return [...own, ...unrouted];
  }
}
