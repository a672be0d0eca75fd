import { z } from 'zod';
import { tokenSchema, tokensQuery } from '@/accounts/api-tokens';
import { auditEntrySchema, auditFilter, auditQuery } from '@/accounts/audit-log';
import { role } from '@/accounts/schemas';
import { defaultQuotasEdit, quotaEdit } from '@/accounts/storage';
import { answers, answersFile, answersNothing, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { logSchema, sourceSchema } from '@/portal/admin/logs';
import { overviewSchema } from '@/portal/admin/overview';
import { previewQuery, previewSchema, retentionEdit, retentionSchema } from '@/portal/admin/retention';
import { newSite, sitesSchema } from '@/portal/admin/sites';
import { diskSchema, folderSizesSchema, storageQuery } from '@/portal/admin/stores';
import { deletionByAdmin } from '@/portal/own-data/delete-account';

const inPath = (name: string) => [{ name, in: 'path', required: true, schema: { type: 'string' } }];

const bytes = z.number();
const quotas = z.object({ tester: z.number(), staff: z.number() }).describe('In gigabytes. Admins count as staff');
const storage = z.object({
  ...{ id: z.string(), name: z.string(), role },
  ...{ boards: bytes, attachments: bytes, instruments: bytes, usedBytes: bytes, quotaBytes: bytes },
  isOverridden: z.boolean().describe("Whether the quota is the person's own, and not their role's"),
});
const stores = folderSizesSchema.extend({ traffic: bytes.nullable().describe('Null while MongoDB is away') });
const retention = answers(200, 'The retention', retentionSchema);

export const paths = {
  '/api/v1/admin/overview': {
    get: { summary: 'Read what needs attention (admin)', responses: answers(200, 'The overview', overviewSchema) },
  },
  '/api/v1/admin/tokens': {
    get: {
      summary: "List everyone's API tokens (admin)",
      parameters: queryParameters(tokensQuery),
      responses: answersPage(tokenSchema),
    },
  },
  '/api/v1/admin/tokens/{id}': {
    parameters: inPath('id'),
    delete: { summary: 'Revoke a token (admin)', responses: answersNothing },
  },
  '/api/v1/admin/sites': {
    get: { summary: 'List our own hosts (admin)', responses: answers(200, 'The hosts', sitesSchema) },
    post: {
      summary: 'Count a host as ours, in stored requests too (admin)',
      requestBody: jsonBody(newSite),
      responses: answers(201, 'The host as it is stored', newSite),
    },
  },
  '/api/v1/admin/sites/{host}': {
    parameters: inPath('host'),
    delete: { summary: 'Count a host as an outside referrer again (admin)', responses: answersNothing },
  },
  '/api/v1/admin/retention': {
    get: { summary: 'Read how long requests are kept (admin)', responses: retention },
    put: {
      summary: 'Set how long requests are kept, and remove older ones (admin)',
      requestBody: jsonBody(retentionEdit),
      responses: retention,
    },
  },
  '/api/v1/admin/retention/preview': {
    get: {
      summary: 'Count what a retention would remove (admin)',
      parameters: queryParameters(previewQuery),
      responses: answers(200, 'What would go', previewSchema),
    },
  },
  '/api/v1/admin/storage': {
    get: {
      summary: "Read the free disk, each store's bytes and the default quotas (admin)",
      responses: answers(200, 'The sizes', z.object({ disk: diskSchema, stores, quotas })),
    },
  },
  '/api/v1/admin/storage/quotas': {
    patch: {
      summary: "Change a role's quota (admin)",
      requestBody: jsonBody(defaultQuotasEdit),
      responses: answers(200, 'The quotas', quotas),
    },
  },
  '/api/v1/admin/storage/people': {
    get: {
      summary: 'List who stores most (admin)',
      parameters: queryParameters(storageQuery),
      responses: answersPage(storage),
    },
  },
  '/api/v1/admin/people/{id}/quota': {
    parameters: inPath('id'),
    put: {
      summary: "Set a person's quota, or with null go back to their role's (admin)",
      requestBody: jsonBody(quotaEdit),
      responses: answers(200, 'What they store', storage),
    },
  },
  '/api/v1/admin/people/{id}/deletion': {
    parameters: inPath('id'),
    post: {
      summary: "Delete someone else's account for good (admin)",
      requestBody: jsonBody(deletionByAdmin),
      responses: answersNothing,
    },
  },
  '/api/v1/admin/logs': {
    get: {
      summary: 'List the logs with their lag and rejected lines (admin)',
      responses: answers(200, 'The logs', z.object({ items: z.array(logSchema) })),
    },
  },
  '/api/v1/admin/sources/{source}': {
    parameters: inPath('source'),
    delete: {
      summary: "Remove a source's requests (admin)",
      responses: answers(200, 'What was removed', sourceSchema),
    },
  },
  '/api/v1/admin/audit': {
    get: {
      summary: 'Read the audit log, newest first (admin)',
      parameters: queryParameters(auditQuery),
      responses: answersPage(auditEntrySchema),
    },
  },
  '/api/v1/admin/audit/export': {
    get: {
      summary: 'Download the audit log (admin)',
      parameters: queryParameters(auditFilter),
      responses: answersFile('Every entry that passes the filter', 'text/csv'),
    },
  },
};
