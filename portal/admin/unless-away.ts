import { isRefusal } from '@/platform/refusal';

/** For a page that has more to show than traffic: what `reading` gives, or why MongoDB did not answer. */
export async function unlessAway<Value>(
  reading: Promise<Value>,
): Promise<{ value: Value; away?: undefined } | { value?: undefined; away: string }> {
  try {
    return { value: await reading };
  } catch (error) {
    if (isRefusal(error) && error.kind === 'unavailable') return { away: error.message };
    throw error;
  }
}
