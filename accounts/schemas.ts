import { z } from 'zod';
import { line } from '@/platform/parse-input';
import { ROLES } from './viewer';

export const SHORTEST_PASSWORD = 10;
export const LONGEST_PASSWORD = 128;
export const LONGEST_NAME = 60;

export const email = z.string().trim().toLowerCase().max(254).pipe(z.email('is not an e-mail address'));
export const password = z.string().min(SHORTEST_PASSWORD).max(LONGEST_PASSWORD);
export const name = line(LONGEST_NAME);
export const role = z.enum(ROLES);
