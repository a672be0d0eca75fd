import { useState } from 'react';

/**
 * While `isHeld`, each row keeps its place whatever the server now lists, and one that it has dropped stays. New rows
 * wait until `release`, or with `refills` join at the end.
 */
export function useSteadyRows<Row extends { number: number }>(listed: Row[], isHeld: boolean, refills: boolean) {
  const [seen, setSeen] = useState({ listed, rows: listed });
  let { rows } = seen;
  if (!isHeld || rows.length === 0) rows = listed;
  else if (listed !== seen.listed) {
    const fresh = new Map(listed.map((row) => [row.number, row]));
    const known = new Set(rows.map(({ number }) => number));
    const joining = refills ? listed.filter(({ number }) => !known.has(number)) : [];
    rows = [...rows.map((row) => fresh.get(row.number) ?? row), ...joining];
  }
  if (listed !== seen.listed || rows !== seen.rows) setSeen({ listed, rows });
  return {
    rows,
    isBehind: rows.length !== listed.length || rows.some((row, place) => row.number !== listed[place]?.number),
    release: () => setSeen({ listed, rows: listed }),
  };
}
