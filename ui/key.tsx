/** A key of the keyboard. */
export function Key({ children }: { children: string }) {
  return (
    <kbd className="inline-block min-w-5 rounded border bg-canvas px-1 text-center font-mono text-xs/4.5 font-normal text-muted">
      {children}
    </kbd>
  );
}
