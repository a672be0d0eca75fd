import type { LucideIcon } from 'lucide-react';

/** Draws each icon once, out of sight, for a page that repeats them in every row. */
export function IconSheet({ icons }: { icons: Record<string, LucideIcon> }) {
  return (
    <svg aria-hidden="true" className="hidden">
      {Object.entries(icons).map(([name, Icon]) => (
        <Icon key={name} id={`icon-${name}`} />
      ))}
    </svg>
  );
}

/** An icon of the page's sheet. Without a label it is decoration. */
export function SheetIcon({ name, label, className }: { name: string; label?: string; className: string }) {
  return (
    <svg viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label} className={className}>
      <use href={`#icon-${name}`} />
    </svg>
  );
}
