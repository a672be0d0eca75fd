import { clsx } from 'clsx';
import type { ComponentProps } from 'react';

/** Styles the plain `th` and `td` inside it; their own classes win. Put it in a flush Card. */
export function Table({ className, ...props }: ComponentProps<'table'>) {
  return <table className={clsx('data-table', className)} {...props} />;
}
