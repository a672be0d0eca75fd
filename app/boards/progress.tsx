/** Without a `share` from 0 to 1, it shows only that work is going on. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <div role="status" className="flex w-56 max-w-full flex-col gap-2 text-center text-muted">
      {label}
      <progress aria-label={label} value={share} className="w-full" />
    </div>
  );
}
