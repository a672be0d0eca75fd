import { z } from 'zod';
import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { logHealth } from '@/ingest/log-health';
import { forgetSource, type Source } from '@/ingest/sources';
import { database } from '@/platform/database/client';

export const sourceSchema = z.object({
  source: z.string(),
  file: z.string(),
  requests: z.int(),
  from: z.date(),
  to: z.date(),
  rejected: z.int(),
  rejections: z.array(
    z.object({
      reason: z.string(),
      about: z.string(),
      count: z.int(),
      samples: z.array(z.object({ byteOffset: z.int(), line: z.string().describe('With every value taken out') })),
    }),
  ),
});

export const logSchema = z.object({
  file: z.string(),
  requests: z.int(),
  latestRequestAt: z.date().optional(),
  rejected: z.int(),
  missingHeaders: z.array(z.string()),
  follower: z
    .object({ caughtUpAt: z.date(), lagSeconds: z.number(), isBehind: z.boolean(), problem: z.string().optional() })
    .optional()
    .describe('Absent for a log that was only imported'),
  sources: z.array(sourceSchema).describe('One for each rotation, the latest first'),
});
export type Log = z.output<typeof logSchema>;

export async function listLogs(viewer: Viewer): Promise<Log[]> {
  requireRole(viewer, 'admin');
  return (await logHealth()).map((log) => logSchema.parse({ ...log, sources: log.sources.toReversed() }));
}

export async function forgetLog(viewer: Viewer, idOrFile: string): Promise<Source> {
  const admin = requireRole(viewer, 'admin');
  const forgotten = await whileMongoAnswers(() => forgetSource(idOrFile));
  await audit(database(), admin, 'source.forgotten', {
    subject: forgotten.source,
    detail: { requests: forgotten.requests },
  });
  return forgotten;
}
