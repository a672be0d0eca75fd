import { appendFileSync, closeSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FIREFOX, jsonLine } from '@/ingest/logs.fixture';

/** An access log as Traefik and logrotate keep it. Each request's size is its number, so a loss cannot hide a doubling. */
export class GrowingLog {
  readonly written = { requests: 0, bytes: 0 };
  private descriptor: number;
  private rotations = 0;

  constructor(readonly file: string) {
    this.descriptor = openSync(file, 'a');
  }

  append(requests: number): void {
    const lines = Array.from({ length: requests }, () => {
      const number = ++this.written.requests;
      this.written.bytes += number;
      return jsonLine({
        ClientHost: `198.51.100.${number % 250}`,
        DownstreamContentSize: number,
        RequestCount: number,
        RequestPath: `/page/${number % 500}`,
        StartUTC: new Date().toISOString(),
        request_Referer: `https://site${number % 20}.example.org/`,
        'request_User-Agent': FIREFOX,
      });
    });
    appendFileSync(this.descriptor, lines.join(''));
  }

  /** Some lines reach the renamed file before the new one is opened, and the copy before it is compressed. */
  rotate(): void {
    const previous = `${this.file}-${this.rotations}`;
    renameSync(this.file, `${this.file}-${++this.rotations}`);
    this.append(7);
    closeSync(this.descriptor);
    this.descriptor = openSync(this.file, 'a');
    if (this.rotations === 1) return;
    writeFileSync(`${previous}.gz`, gzipSync(readFileSync(previous), { level: 1 }));
    rmSync(previous);
  }
}
