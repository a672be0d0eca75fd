import { clsx } from 'clsx';
import { RotateCcw, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { Program } from '@/circuit/script/compile';
import type { Variable } from '@/circuit/script/tree';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { useLivePart } from './use-live-part';

const MOST_REGISTER_ELEMENTS = 4;

type Part = ReturnType<typeof useLivePart>;

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

function Value({ part, variable, element }: { part: Part; variable: Variable; element: number }) {
  const t = useTranslations('scripts.live');
  const { kind, width, length } = variable;
  const name = length ? `${variable.name}[${element}]` : variable.name;
  const value = part.machine.get(variable, element);
  const isFirstDialect = part.machine.program.script.dialect === 'first';
  const pegs = range(kind === 'register' ? 0 : width).map((fromLeft) => {
    const bit = width - 1 - fromLeft;
    const isOn = ((value >> BigInt(bit)) & 1n) === 1n;
    const look = clsx(
      'grid size-6 place-items-center border text-xs',
      isOn ? 'border-transparent bg-signal-fill text-white' : 'text-muted',
    );
    return kind === 'input' ? (
      <button
        key={bit}
        type="button"
        aria-label={width === 1 ? name : t('bit', { name, bit: isFirstDialect ? fromLeft : bit })}
        aria-pressed={isOn}
        onClick={() => part.toggle(variable, element, bit)}
        className={clsx(look, 'rounded', !isOn && 'border-edge bg-surface hover:bg-sunken')}
      >
        {+isOn}
      </button>
    ) : (
      <span key={bit} aria-hidden className={clsx(look, 'rounded-full', !isOn && 'bg-sunken')}>
        {+isOn}
      </span>
    );
  });
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 py-0.5 font-mono">
      <span className="grow wrap-anywhere">{name}</span>
      <span className="flex max-w-55 flex-wrap justify-end gap-1">{pegs}</span>
      <data value={name} className="min-w-7 text-right text-muted">
        {String(value)}
      </data>
    </li>
  );
}

function Values({ part, kind }: { part: Part; kind: 'input' | 'output' | 'register' }) {
  const t = useTranslations('scripts.live');
  const variables = part.machine.program.script.variables.filter((variable) => variable.kind === kind);
  if (variables.length === 0) return null;
  const most = kind === 'register' ? MOST_REGISTER_ELEMENTS : Infinity;
  return (
    <div>
      <h3 className="mb-1 text-xs font-medium text-muted">{t(kind)}</h3>
      <ul aria-label={t(kind)}>
        {variables.flatMap((variable) =>
          range(Math.min(most, variable.length ?? 1)).map((element) => (
            <Value key={`${variable.name} ${element}`} {...{ part, variable, element }} />
          )),
        )}
      </ul>
    </div>
  );
}

export function PrintedLines({ lines }: { lines: string[] }) {
  const t = useTranslations('scripts.live');
  if (lines.length === 0) return null;
  return (
    <div
      role="log"
      aria-label={t('printed')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
      tabIndex={0}
      className="flex max-h-28 flex-col-reverse overflow-y-auto rounded bg-sunken px-2.5 py-1.5"
    >
      <pre className="font-mono text-xs/5 whitespace-pre-wrap wrap-anywhere">{lines.join('\n')}</pre>
    </div>
  );
}

export function LivePart({ program }: { program: Program }) {
  const t = useTranslations('scripts.live');
  const part = useLivePart(program);
  const { fault, isQueued } = part.machine;
  const pegs = { inputs: program.inputs.pegBits.length, outputs: program.outputs.pegBits.length };
  return (
    <Card title={t('heading')} aside={t('pegs', pegs)}>
      <div className="flex flex-col gap-3">
        {fault && (
          <Notice kind="error" title={t('stopped')}>
            {fault.message}
          </Notice>
        )}
        <Values part={part} kind="input" />
        <Values part={part} kind="output" />
        <Values part={part} kind="register" />
        <PrintedLines lines={part.printed} />
        <div className="flex flex-wrap items-center gap-2">
          <Button onClick={part.update} disabled={Boolean(fault)}>
            <StepForward />
            {t('update')}
          </Button>
          <Button onClick={part.restart}>
            <RotateCcw />
            {t('restart')}
          </Button>
          {isQueued && !fault && <Badge tone="amber">{t('queued')}</Badge>}
        </div>
      </div>
    </Card>
  );
}
