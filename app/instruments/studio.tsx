'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { findInstrument } from '@/audio/bank';
import { Notice } from '@/ui/notice';
import { Chooser } from './chooser';
import { Desk } from './desk';

export function Studio() {
  const t = useTranslations('instruments');
  const id = useSearchParams().get('id');
  const { instrument, isKnown } = findInstrument({ instrument: id ?? '', note: 60 });
  return (
    <>
      {id && !isKnown && <Notice kind="warning">{t('unknown', { id })}</Notice>}
      <div className="grid items-start gap-5 lg:grid-cols-[16rem_minmax(0,1fr)]">
        <Chooser chosen={instrument} />
        <Desk key={instrument.key === undefined ? 'keys' : 'pads'} instrument={instrument} />
      </div>
    </>
  );
}
