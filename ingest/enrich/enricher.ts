import { SLOT } from '@/ingest/lines/line-shapes';
import type { LoggedRequest } from '@/ingest/lines/logged-request';
import { MOST_TEXTS } from '@/ingest/lines/shape-kernel';
import { ShapedLine } from '@/ingest/lines/shaped-line';
import { TableDrafter } from '@/ingest/table-draft';
import { byClient, utcDayOf } from './client';
import { BY_ORIGIN, campaignQuery } from './origin';
import { BY_ROUTE } from './route';
import { BY_TARGET } from './target';

export type TableDrafts = ReturnType<Enricher['nextBucket']>;

/** Sorts the requests of one log into the four tables. */
export class Enricher {
  private readonly route = new TableDrafter(BY_ROUTE);
  private readonly target = new TableDrafter(BY_TARGET);
  private readonly origin = new TableDrafter(BY_ORIGIN);
  private readonly client = new TableDrafter(byClient());
  /** The texts whose ids the tables know. */
  private texts: string[] = [];
  /** By id: 1 if the text is a target with campaign tags, -1 if it is one without, and 0 until it is met as a target. */
  private readonly campaigns = new Int8Array(MOST_TEXTS);
  /** The latest line's agent, by id, and whether that stands for none. */
  private agent = 0;
  private lacksAgent = 1;

  nextBucket() {
    const { route, target, origin, client } = this;
    return {
      route: route.nextBucket(),
      target: target.nextBucket(),
      origin: origin.nextBucket(),
      client: client.nextBucket(),
    };
  }

  add(request: LoggedRequest, row: number): void {
    if (request instanceof ShapedLine) this.addByIds(request, row);
    else for (const table of [this.route, this.target, this.origin, this.client]) table.add(request, row);
  }

  /** Each table is given the ids of all the fields that its `keyOf` reads. */
  private addByIds(line: ShapedLine, row: number): void {
    if (line.texts !== this.texts) {
      for (const table of [this.route, this.target, this.origin, this.client]) table.forgetIds();
      this.texts = line.texts;
      this.campaigns.fill(0);
      this.agent = -1;
    }
    const { campaigns } = this;
    const target = line.id(SLOT.target);
    const agent = line.id(SLOT.agent);
    if (campaigns[target] === 0) campaigns[target] = campaignQuery(line.target) ? 1 : -1;
    if (agent !== this.agent) this.lacksAgent = Number(line.agent === '');
    this.agent = agent;
    const referrer = line.id(SLOT.referrer);
    this.route.addByIds(line, row, line.id(SLOT.host), line.id(SLOT.router), line.id(SLOT.method), line.status);
    this.target.addByIds(line, row, target, line.id(SLOT.contentType), 0, 0);
    this.origin.addByIds(line, row, referrer, campaigns[target] === 1 ? target : 0, this.lacksAgent, 0);
    this.client.addByIds(line, row, line.id(SLOT.client), agent, utcDayOf(line), 0);
  }
}
