import { useEffect, useState } from 'react';

/** A state that outlasts a visit to another of the portal's pages, in a `keeper` that belongs to its module. */
export function useKept<Value>(keeper: { value: Value }) {
  const [value, setValue] = useState(keeper.value);
  useEffect(() => {
    keeper.value = value;
  }, [keeper, value]);
  return [value, setValue] as const;
}
