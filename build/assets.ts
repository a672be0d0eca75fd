// Writes what the site serves from /generated.
import { mkdir } from 'node:fs/promises';

await mkdir('public/generated', { recursive: true });
