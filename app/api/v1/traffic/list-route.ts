import { z } from 'zod';
import { pageJson } from '@/app/_server/api';
import { streamOf } from '@/app/_server/streams';
import { type Cell, csvHeaders, csvOf } from '@/platform/csv';
import { type ListPage, paging } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { dashboardQuery } from './query';

const ROWS_PER_CHUNK = 2000;

export const formatInput = z.object({ format: z.enum(['json', 'csv']).default('json') });

async function* csvPieces(table: Cell[][]): AsyncGenerator<string> {
  for (let sent = 0; sent < table.length; sent += ROWS_PER_CHUNK) {
    yield csvOf(table.slice(sent, sent + ROWS_PER_CHUNK), { continued: sent > 0 });
  }
}

interface List {
  name: string;
  page(input: unknown): Promise<ListPage<unknown>>;
  table(input: unknown): Promise<Cell[][]>;
}

/** A page of a list as JSON or, with `format=csv`, the list as a file. */
export async function listResponse(request: Request, { name, page, table }: List): Promise<Response> {
  const url = new URL(request.url);
  const input = dashboardQuery(url.searchParams);
  if (parseInput(formatInput, input).format === 'csv') {
    return new Response(streamOf(csvPieces(await table(input))), { headers: csvHeaders(`traffic-${name}.csv`) });
  }
  const found = await page(input);
  return pageJson(url, parseInput(paging(50), input), found);
}
