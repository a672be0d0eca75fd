import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Puts a file's content, or a folder's list of names, on the disk. A new name is lost in a power cut without this. */
export function flushToDisk(path: string): void {
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  flushToDisk(dirname(to));
}

/** After a crash the file has its old text or the new one. */
export function writeDurably(file: string, text: string): void {
  const draft = `${file}.${randomUUID()}.part`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameDurably(draft, file);
}
