import { useTranslations } from 'next-intl';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle } from 'react';
import { useCaption } from '@/app/boards/_player/inspection-overlay';
import type { CaptionedPeg } from '@/circuit/player/inspector';
import { labelsOfPegs } from '@/circuit/probes/edit-probes';
import { probeOf } from '@/circuit/probes/names';
import type { Probe } from '@/circuit/probes/probe';
import type { WorkbenchProps } from './tab-props';

/** Probes these pegs of what is pointed at, or without any, what it gives out. */
export type ProbePointed = (pegs?: CaptionedPeg[]) => void;

/** Probes what is pointed at in the picture: by the P key, and for the card's buttons through `handle`. */
export function usePictureProbing(
  { state: { inspection }, board, probing }: WorkbenchProps,
  handle: Ref<ProbePointed>,
): void {
  const t = useTranslations('workbench');
  const captionOf = useCaption();
  const { signals } = board.panel;

  function probesOf(pegs: CaptionedPeg[]): Probe[] {
    const labelOf = labelsOfPegs(signals);
    return pegs.map((each) => {
      const plain = t('pegName', { part: each.partName, address: String(each.peg.address), peg: captionOf(each) });
      return { name: labelOf(each.peg) ?? plain, pegs: [each.peg], radix: 'decimal' };
    });
  }

  function wholeSubject(): Probe[] {
    const { part, pegs = [] } = inspection ?? {};
    // A wire's first end is the one that drives it.
    if (!part) return probesOf(pegs.slice(0, 1));
    const signal = signals.find(({ bits }) => bits[0]?.peg.address === part.address);
    if (signal && signal.bits.length > 1 && pegs.length > 1) return [probeOf(signal)];
    const outputs = pegs.filter(({ peg }) => peg.side === 'output');
    return probesOf(outputs.length > 0 ? outputs : pegs);
  }

  useImperativeHandle(handle, () => (pegs) => probing.add(pegs ? probesOf(pegs) : wholeSubject()));

  const obeyKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches('input:not([type=checkbox], [type=range]), textarea, select, [contenteditable]');
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping;
    if (event.key.toLowerCase() === 'p' && inspection && !isTaken) probing.add(wholeSubject());
  });
  useEffect(() => {
    addEventListener('keydown', obeyKey);
    return () => removeEventListener('keydown', obeyKey);
  }, []);
}
