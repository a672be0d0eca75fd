import { useFormatter } from 'next-intl';

const UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

/** In steps of 1,024, as quotas are. */
export function Bytes({ bytes }: { bytes: number }) {
  const step = Math.max(
    UNITS.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)),
    0,
  );
  const options = { style: 'unit', unit: UNITS[step], maximumFractionDigits: 1 } as const;
  return (
    <span className="font-mono whitespace-nowrap">{useFormatter().number(bytes / 1024 ** (step + 1), options)}</span>
  );
}
