import { Refusal } from '@/platform/refusal';

/** In rising order: each role may do all that those before it may. */
export const ROLES = ['tester', 'staff', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface Member {
  id: string;
  name: string;
  role: Role;
  /** Set when they act with an API token, for the audit log. */
  via?: 'api';
}

/** Whoever is asking. A visitor is null. */
export type Viewer = Member | null;

/** Whoever runs the command: they hold the data folder, so they may do anything. They own no records. */
export const OPERATOR: Member = { id: 'operator', name: 'Operator', role: 'admin' };

/** Stands in for the name of an account that is gone. */
export const DELETED_USER = 'Deleted user';

export function hasRole(viewer: Viewer, role: Role): boolean {
  return viewer !== null && ROLES.indexOf(viewer.role) >= ROLES.indexOf(role);
}

export function requireRole(viewer: Viewer, role: Role): Member {
  if (viewer === null) throw new Refusal('signedOut', 'Sign in, or send an API token, to do this.');
  if (!hasRole(viewer, role)) throw new Refusal('forbidden', `This needs the ${role} role.`);
  return viewer;
}
