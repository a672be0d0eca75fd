import NextLink from 'next/link';
import type { ComponentProps } from 'react';

/** Every page is rendered for its viewer, so prefetching the links in sight would only load the server and pad its log. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} {...props} />;
}
