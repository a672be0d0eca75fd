import { useTranslations } from 'next-intl';
import { RADIXES, type Radix } from '@/circuit/probes/probe';
import { Select } from '@/ui/controls';

export function RadixSelect({ radix, onChange }: { radix: Radix; onChange(radix: Radix): void }) {
  const t = useTranslations('workbench');
  return (
    <Select
      aria-label={t('radix')}
      value={radix}
      className="shrink-0"
      onChange={({ target }) => onChange(target.value as Radix)}
    >
      {RADIXES.map((name) => (
        <option key={name} value={name}>
          {t(`radixes.${name}`)}
        </option>
      ))}
    </Select>
  );
}
