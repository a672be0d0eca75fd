const HEIGHT = 24;

/** A day without a value breaks the line. The scale begins at zero, so that small changes look small. */
export function Sparkline({ values, marked }: { values: (number | null)[]; marked?: number }) {
  const highest = Math.max(...values.map((value) => value ?? 0)) || 1;
  const path = values.map((value, day) => {
    if (value === null) return '';
    const point = `${day} ${(HEIGHT - (value / highest) * (HEIGHT - 2)).toFixed(1)}`;
    return (values[day - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
  });
  return (
    <svg
      viewBox={`0 0 ${values.length - 1} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      className="mt-1.5 h-6 w-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
    >
      <path d={`M0 ${HEIGHT}H${values.length - 1}`} className="stroke-line" />
      <path
        d={path.join('')}
        strokeWidth={1.25}
        strokeLinecap="round"
        strokeLinejoin="round"
        className="stroke-muted"
      />
      {marked !== undefined && <path d={`M${marked} 0V${HEIGHT}`} className="stroke-ink" />}
    </svg>
  );
}
