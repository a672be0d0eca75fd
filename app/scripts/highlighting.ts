import { TOKEN_PATTERNS } from '@/circuit/script/tokens';
import { withBlockComments } from '@/ui/block-comments';

const KEYWORDS = new Set(
  'input output reg const assign when startup once any end if else for from to while break local update'.split(' '),
);
const FUNCTIONS = new Set(['len', 'allOnes', 'and', 'or', 'trunc']);
const STYLES = { number: 'number', local: 'variableName', task: 'meta', text: 'string', comment: 'comment' } as const;

const atStart = ({ source }: RegExp) => new RegExp(`^(?:${source})`);
const STYLED = Object.entries(STYLES).map(
  ([kind, style]) => [atStart(TOKEN_PATTERNS[kind as keyof typeof STYLES]), style] as const,
);
const NAME = atStart(TOKEN_PATTERNS.name);

export const logicScript = withBlockComments((stream) => {
  if (stream.match(NAME)) {
    if (KEYWORDS.has(stream.current())) return 'keyword';
    return FUNCTIONS.has(stream.current()) ? 'propertyName' : null;
  }
  const styled = STYLED.find(([pattern]) => stream.match(pattern));
  if (!styled) stream.next();
  return styled?.[1] ?? null;
});
