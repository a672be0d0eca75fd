import { SLOT } from '@/ingest/lines/line-shapes';
import type { LoggedRequest } from '@/ingest/lines/logged-request';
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
  /** By id, for the texts so far: whether it would be a target with campaign tags. */
  private isCampaign: boolean[] = [];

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
      this.isCampaign = [];
    }
    const { texts, isCampaign } = this;
    const target = line.id(SLOT.target);
    const agent = line.id(SLOT.agent);
    while (isCampaign.length <= target) isCampaign.push(campaignQuery(texts[isCampaign.length]!) !== '');
    const referrer = line.id(SLOT.referrer);
    this.route.addByIds(line, row, line.id(SLOT.host), line.id(SLOT.router), line.id(SLOT.method), line.status);
    this.target.addByIds(line, row, target, line.id(SLOT.contentType), 0, 0);
    this.origin.addByIds(line, row, referrer, isCampaign[target] ? target : 0, Number(line.agent === ''), 0);
    this.client.addByIds(line, row, line.id(SLOT.client), agent, utcDayOf(line), 0);
  }
}
