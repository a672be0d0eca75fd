import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';

export function SignalsTab(_: WorkbenchProps) {
  return null;
}
