#!/usr/bin/env node
import { prepare } from './prepare.js';

await prepare('command');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
