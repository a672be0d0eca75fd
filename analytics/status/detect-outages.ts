import { addTo, type Counts, ranked } from '@/analytics/counts';
import { HOUR_MS, MINUTE_MS } from '@/platform/days';

export type Failure = 'error' | 'gateway' | 'unrouted';

/** One request, or without a path all the failures of a slot. */
export interface Answer {
  ms: number;
  verdict: Failure | 'ok';
  requests: number;
  path?: string;
  visitor?: number;
}

export interface Stretch<A extends Answer = Answer> {
  /** From the first failure to the last, with the successes between. */
  answers: A[];
  /** The last success before it and the first after it, or what is known of the log's ends. */
  quietFromMs: number;
  quietToMs: number;
  recovered: boolean;
}

export const FEWEST_FAILURES = 3;
/** The service's own 500s come singly even on a good day. */
const FEWEST_ERRORS = 5;
const SHORTEST_MS = MINUTE_MS;
const RECOVERY_MS = 2 * MINUTE_MS;
/** Failures further apart than this, with no request between, are not known to be one outage. */
export const LONGEST_SILENCE_MS = 6 * HOUR_MS;
/** A success takes back half a failure, so a stretch grows while more than a third of the requests fail. */
const SUCCESS_WEIGHT = 0.5;
/** Successes in this many different minutes nearby are steady traffic, whose stopping is evidence in itself. */
const STEADY_MINUTES = 8;

const isOk = ({ verdict }: Answer) => verdict === 'ok';
export const weightOf = (answers: Answer[]) => answers.reduce((sum, { requests }) => sum + requests, 0);

/** Cuts answers, in order of time, into the stretches in which failures prevail. */
function* failingStretches<A extends Answer>(answers: A[], logEndMs: number): Generator<Stretch<A>> {
  const msAt = (index: number) => answers[index]?.ms as number;
  for (let first = 0; first < answers.length; first++) {
    if (isOk(answers[first] as A)) continue;
    let [score, best, last, next] = [0, 0, first, first];
    for (; next < answers.length; next++) {
      const answer = answers[next] as A;
      const hasLapsed = next > last + 1 && answer.ms - msAt(last) >= RECOVERY_MS;
      if (hasLapsed || answer.ms - msAt(last) > LONGEST_SILENCE_MS) break;
      score += isOk(answer) ? -SUCCESS_WEIGHT : answer.requests;
      if (score > best) [best, last] = [score, next];
      if (score <= 0) break;
    }
    const [before, after] = [answers[first - 1], answers[last + 1]].map((near) => (near && isOk(near) ? near : null));
    yield {
      answers: answers.slice(first, last + 1),
      quietFromMs: before?.ms ?? msAt(first),
      quietToMs: after?.ms ?? msAt(last),
      recovered: Boolean(after) && (next < answers.length || logEndMs - msAt(last) >= RECOVERY_MS),
    };
    first = last;
  }
}

/** How the service fared around its failures. */
function surroundings(answers: Answer[]) {
  const paths: Counts = new Map();
  const minutes = new Set<number>();
  const successes = answers.filter(isOk);
  for (const { path = '', ms } of successes) {
    addTo(paths, path, 1);
    minutes.add(Math.floor(ms / MINUTE_MS));
  }
  return { paths, successes: successes.length, isSteady: minutes.size >= STEADY_MINUTES };
}

function isOutage(stretch: Stretch, around: ReturnType<typeof surroundings>, isPartlyRouted: boolean): boolean {
  const { answers, quietFromMs, quietToMs } = stretch;
  const failures = answers.filter((answer) => !isOk(answer));
  const count = (verdict: Failure) => weightOf(failures.filter((failure) => failure.verdict === verdict));
  const failed = weightOf(failures);
  if (failed - count('error') < FEWEST_FAILURES && failed < FEWEST_ERRORS) return false;
  if (quietToMs - quietFromMs < SHORTEST_MS) return false;

  const lasts = (failures.at(-1)?.ms as number) - (failures[0]?.ms as number) >= SHORTEST_MS;
  const paths: Counts = new Map();
  for (const { path } of failures) if (path !== undefined) addTo(paths, path, 1);
  if (count('unrouted') > failed / 2) {
    // A scanner meets no router either, but asks for paths that were never served, and comes alone.
    const isRealTraffic =
      [...paths.keys()].some((path) => around.paths.has(path)) || new Set(failures.map((f) => f.visitor)).size > 2;
    if (!lasts || !(around.isSteady || (isRealTraffic && !isPartlyRouted))) return false;
  }

  const worstPath = ranked(paths)[0]?.[0] ?? '';
  const others = answers.filter(({ path }) => path !== undefined && path !== worstPath);
  const othersOk = others.filter(isOk).length;
  const othersFailed = others.length - othersOk;
  if (othersFailed >= 2 && othersFailed > othersOk * SUCCESS_WEIGHT) return true;
  // One path speaks for the service only if nothing else was answered, and either it is most of the traffic or the rest stopped.
  const isMainPath = 2 * (around.paths.get(worstPath) ?? 0) >= around.successes;
  const restStopped = around.isSteady && quietToMs - quietFromMs >= 5 * MINUTE_MS && !answers.some(isOk);
  return lasts && othersOk === 0 && (isMainPath || restStopped);
}

/** The outages among one service's answers, which are in order of time. */
export function detectOutages<A extends Answer>(answers: A[], logEndMs: number, isPartlyRouted = false): Stretch<A>[] {
  const around = surroundings(answers);
  return [...failingStretches(answers, logEndMs)].filter((stretch) => isOutage(stretch, around, isPartlyRouted));
}
