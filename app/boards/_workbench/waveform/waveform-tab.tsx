import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';

export function WaveformTab(_: WorkbenchProps) {
  return null;
}
