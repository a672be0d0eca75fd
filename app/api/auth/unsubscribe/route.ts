// The address in a mail's List-Unsubscribe header (RFC 8058).
import { redirect } from 'next/navigation';
import { unsubscribe } from '@/accounts/own-account';
import { apiRoute } from '@/app/_server/api';

const tokenOf = ({ url }: Request) => new URL(url).searchParams.get('token') ?? '';

export const POST = apiRoute(async ({ request }) => {
  await unsubscribe(tokenOf(request));
  return new Response(null, { status: 200 });
});

/** Virus scanners open a mail's links, so opening this one only asks. */
export function GET(request: Request) {
  redirect(`/unsubscribe#${encodeURIComponent(tokenOf(request))}`);
}
