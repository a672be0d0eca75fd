import { diffWordsWithSpace } from 'diff';

/** Past this the texts have little in common, and marking it would take long. */
const MOST_EDITS = 500;

interface TextDifferenceProps {
  before: string;
  after: string;
  /** Leaves out what was dropped, so that the newer text can be read and copied as it is. */
  onlyNewer?: boolean;
}

/** The newer text, with what it adds marked and what it drops struck through. */
export function TextDifference({ before, after, onlyNewer }: TextDifferenceProps) {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: `${before}\n`, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return (
    <p className="font-mono text-[0.8125rem]/relaxed whitespace-pre-wrap wrap-anywhere">
      {parts.map(({ value, added, removed }, index) => {
        if (removed && onlyNewer) return null;
        const [Part, look] = added
          ? (['ins', 'bg-green/15'] as const)
          : removed
            ? (['del', 'bg-signal/15'] as const)
            : (['span', undefined] as const);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a part has nothing but its place
          <Part key={index} className={look}>
            {value}
          </Part>
        );
      })}
    </p>
  );
}
