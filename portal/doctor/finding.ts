export interface Verdict {
  /** A fault stops something from working, or puts data at risk. */
  status: 'ok' | 'warning' | 'fault';
  message: string;
  /** What to do, unless the message says it. */
  advice?: string;
}

export interface Finding extends Verdict {
  check: string;
}

export const ok = (message: string): Verdict => ({ status: 'ok', message });
export const warning = (message: string, advice?: string): Verdict => ({ status: 'warning', message, advice });
export const fault = (message: string, advice?: string): Verdict => ({ status: 'fault', message, advice });
