import { notFound } from 'next/navigation';
import { findExample } from '@/gallery/example-boards';

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }) {
  const { picture } = findExample((await params).id) ?? notFound();
  return new Response(picture, {
    headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=3600' },
  });
}
