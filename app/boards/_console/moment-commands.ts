import type { useMomentActions } from '@/app/boards/_replay/use-moment-actions';
import { messageOf } from '@/platform/refusal';
import type { Command } from '@/ui/palette-commands';
import type { ConsoleContext } from './console-context';

/** `link` and `report`. */
export function momentCommands({ t, tell }: ConsoleContext, moment: ReturnType<typeof useMomentActions>): Command[] {
  async function copyLink() {
    const link = await moment.link();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A page on plain HTTP has no clipboard.
      tell({ title: t('copyByHand'), text: link });
    }
  }
  return (
    [
      ['link', copyLink],
      ['report', moment.report],
    ] as const
  ).map(([word, run]) => ({
    id: word,
    word,
    label: t(word),
    run: () => run().catch((error: unknown) => tell({ title: t(word), text: messageOf(error) })),
  }));
}
