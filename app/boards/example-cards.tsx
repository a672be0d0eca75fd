import { Volume2 } from 'lucide-react';
import Image from 'next/image';
import { getTranslations } from 'next-intl/server';
import { exampleBoards } from '@/gallery/example-boards';
import { Badge } from '@/ui/badge';
import { Link } from '@/ui/link';

/** The example boards, as cards to go under a second-level heading. */
export async function ExampleCards() {
  const t = await getTranslations('boards');
  return (
    <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {exampleBoards().map(({ id, components, wires, hasSound }) => (
        <li key={id} className="flex">
          <Link
            href={`/boards/${id}`}
            className="group flex grow flex-col overflow-hidden rounded-lg border bg-surface transition-colors hover:border-edge"
          >
            <div className="relative aspect-16/10 overflow-hidden border-b bg-sunken">
              <Image
                src={`/boards/${id}/picture.svg`}
                alt=""
                fill
                unoptimized
                className="object-contain p-3 drop-shadow-md motion-safe:transition-transform motion-safe:group-hover:scale-103"
              />
            </div>
            <div className="flex grow flex-col gap-1 p-4">
              <div className="flex items-center justify-between gap-2">
                <h3 className="text-base font-semibold">{t(`examples.${id}.title`)}</h3>
                {hasSound && (
                  <Badge tone="blue">
                    <Volume2 />
                    {t('hasSound')}
                  </Badge>
                )}
              </div>
              <p className="grow text-muted">{t(`examples.${id}.text`)}</p>
              <p className="mt-2 font-mono text-xs text-muted">{t('counts', { components, wires })}</p>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
