import type { ReactNode } from 'react';
import { LinkRow } from '@/ui/link-list';
import { boardPath } from './addresses';
import { Thumbnail } from './marks';

interface BoardLinkRowProps {
  board: { id: string; title: string; version?: number };
  detail: ReactNode;
  after?: ReactNode;
}

export function BoardLinkRow({ board: { id, title, version }, ...rest }: BoardLinkRowProps) {
  const before = <Thumbnail id={id} version={version} className="w-16 rounded" />;
  return <LinkRow href={boardPath(id)} before={before} title={title} {...rest} />;
}
