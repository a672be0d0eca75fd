#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

// An installed package comes built, and without the code that builds.
const isCheckout = existsSync(new URL('prepare.js', import.meta.url));
const root = fileURLToPath(new URL(isCheckout ? '..' : '../dist/package', import.meta.url));
process.env.BACKPLANE_PACKAGE_ROOT = root;

if (isCheckout) await (await import('./prepare.js')).prepare('command');
await import(pathToFileURL(join(root, 'dist/cli/main.js')).href);
