import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';

export function TestsTab(_: WorkbenchProps) {
  return null;
}
