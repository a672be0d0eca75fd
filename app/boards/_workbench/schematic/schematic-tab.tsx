import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';

export function SchematicTab(_: WorkbenchProps) {
  return null;
}
