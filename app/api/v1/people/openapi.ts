import { z } from 'zod';
import { standingSchema } from '@/accounts/bans';
import { invitationSchema, newInvitation } from '@/accounts/invitations';
import { ownAccountEdit, ownAccountSchema } from '@/accounts/own-account';
import { newPerson, peopleQuery, personSchema, roleChange } from '@/accounts/people';
import { email } from '@/accounts/schemas';
import { siteAccessSchema } from '@/accounts/site-access';
import { answers, answersFile, answersNothing, answersPage, jsonBody, queryParameters } from '@/app/api/v1/describe';
import { ownDeletion } from '@/portal/own-data/delete-account';
import { authorBan } from '@/tracker/ban-author';

const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }];
const standing = answers(200, 'The account', standingSchema);
const own = answers(200, 'The account', ownAccountSchema);
const access = answers(200, 'The options', siteAccessSchema);

export const paths = {
  '/api/v1/people': {
    get: {
      summary: 'List accounts (admin)',
      parameters: queryParameters(peopleQuery),
      responses: answersPage(personSchema),
    },
    post: {
      summary: 'Add an account without a password (admin)',
      requestBody: jsonBody(newPerson),
      responses: answers(201, 'The account', personSchema),
    },
  },
  '/api/v1/people/me': {
    get: { summary: "Read the caller's account", responses: own },
    patch: {
      summary: "Change the caller's name, or switch their mail",
      requestBody: jsonBody(ownAccountEdit),
      responses: own,
    },
  },
  '/api/v1/people/me/export': {
    get: {
      summary: "Download all the caller's data",
      responses: answersFile('JSON files and uploads', 'application/zip'),
    },
  },
  '/api/v1/people/me/deletion': {
    post: {
      summary: "Delete the caller's account for good",
      requestBody: jsonBody(ownDeletion),
      responses: answersNothing,
    },
  },
  '/api/v1/people/{id}': {
    parameters,
    get: { summary: 'Read an account and its ban (staff)', responses: standing },
    patch: {
      summary: 'Change a role (admin)',
      requestBody: jsonBody(roleChange),
      responses: answers(200, 'The account', personSchema),
    },
  },
  '/api/v1/people/{id}/password-link': {
    parameters,
    post: {
      summary: 'Make a one-time link that sets the password (admin)',
      responses: answers(201, 'The link', z.object({ link: z.string() })),
    },
  },
  '/api/v1/people/{id}/ban': {
    parameters,
    put: { summary: 'Ban an account (staff)', requestBody: jsonBody(authorBan), responses: standing },
    delete: { summary: 'Lift a ban, and show again what was hidden with it (staff)', responses: standing },
  },
  '/api/v1/people/banned': {
    get: {
      summary: 'List the banned accounts (staff)',
      responses: answers(200, 'Latest first', z.object({ items: z.array(standingSchema) })),
    },
  },
  '/api/v1/people/password-mail': {
    post: {
      summary: 'Mail a link that sets a new password. The answer is the same for an address without an account',
      requestBody: jsonBody(z.object({ email })),
      responses: answersNothing,
    },
  },
  '/api/v1/people/access': {
    get: { summary: 'Read who may sign up and who sees the tracker', responses: access },
    patch: {
      summary: 'Open or close the beta (admin)',
      requestBody: jsonBody(siteAccessSchema.partial()),
      responses: access,
    },
  },
  '/api/v1/people/invitations': {
    get: {
      summary: 'List the invitations that still work (admin)',
      responses: answers(200, 'Newest first', z.object({ items: z.array(invitationSchema) })),
    },
    post: {
      summary: 'Make an invitation, and mail it if an address is given (admin)',
      requestBody: jsonBody(newInvitation),
      responses: answers(201, 'The invitation', invitationSchema),
    },
  },
  '/api/v1/people/invitations/{id}': {
    parameters,
    delete: { summary: 'Revoke an invitation (admin)', responses: answersNothing },
  },
};
