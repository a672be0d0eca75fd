'use client';

import { CircleAlert, CircleCheck, Download, FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import { compileScript, type Program } from '@/circuit/script/compile';
import { MAX_SOURCE_BYTES } from '@/circuit/script/limits';
import { parseScript } from '@/circuit/script/parse-script';
import { orScriptError, ScriptError } from '@/circuit/script/script-error';
import type { PegCounts } from '@/circuit/script/tree';
import { Badge } from '@/ui/badge';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { CodeEditor } from '@/ui/code-editor';
import { logicScript } from './highlighting';
import { LivePart } from './live-part';
import { SaveForm, type Target } from './save-form';
import { TestResults } from './test-results';

/** A pause in typing, after which the text is compiled. */
const SETTLE_MS = 150;

interface ScriptEditorProps {
  name: string;
  initialSource: string;
  /** Of the part on a board that the script is for. */
  pegs?: PegCounts;
  target: Target;
}

/** The newest text's error, if it has one, and the last program that had none. */
function useCompiled(source: string, { inputs, outputs }: Partial<PegCounts> = {}) {
  const [compiled, setCompiled] = useState<{ program?: Program; error?: ScriptError }>({});
  useEffect(() => {
    const timer = setTimeout(() => {
      const script = orScriptError(() => parseScript(source, { inputs, outputs }));
      if (script instanceof ScriptError) setCompiled(({ program }) => ({ program, error: script }));
      else setCompiled({ program: compileScript(script) });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [source, inputs, outputs]);
  return compiled;
}

export function ScriptEditor({ name, initialSource, pegs, target }: ScriptEditorProps) {
  const t = useTranslations('scripts.editor');
  const [source, setSource] = useState(initialSource);
  const [filesOpened, setFilesOpened] = useState(0);
  const [jump, setJump] = useState<{ line: number }>();
  const { program, error } = useCompiled(source, pegs);
  const problems = useMemo(
    () =>
      error ? [{ line: error.line, column: error.column, message: error.reason, severity: 'error' as const }] : [],
    [error],
  );

  async function open(input: HTMLInputElement) {
    // Of a file that is too long, enough is read for the parser to say so.
    const text = await input.files?.[0]?.slice(0, MAX_SOURCE_BYTES + 1).text();
    input.value = '';
    if (text === undefined) return;
    setSource(text);
    setJump(undefined);
    setFilesOpened((count) => count + 1);
  }

  const tools = (
    <div className="-my-1 -mr-2 flex items-center">
      <label className={buttonClass({ variant: 'quiet', className: 'cursor-pointer has-focus-visible:outline-2' })}>
        <FolderOpen />
        {t('open')}
        <input type="file" accept=".lsx" className="sr-only" onChange={(event) => open(event.currentTarget)} />
      </label>
      <a
        href={`data:text/plain;charset=utf-8,${encodeURIComponent(source.toWellFormed())}`}
        download={`${name}.lsx`}
        className={buttonClass({ variant: 'quiet' })}
      >
        <Download />
        {t('download')}
      </a>
    </div>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem] lg:grid-rows-[auto_1fr]">
      <Card title={<span className="font-mono wrap-anywhere">{name}.lsx</span>} aside={tools} flush>
        <CodeEditor
          key={filesOpened}
          label={t('label')}
          initialText={source}
          language={logicScript}
          onChange={setSource}
          problems={problems}
          jump={jump}
          className="h-[min(34rem,60svh)]"
        />
        <div
          role="status"
          className="flex min-h-10 items-center gap-2 border-t px-4 py-2 [&>svg]:size-4 [&>svg]:shrink-0"
        >
          {error && (
            <>
              <CircleAlert className="text-signal" />
              <button
                type="button"
                onClick={() => setJump({ line: error.line })}
                className="link text-left wrap-anywhere"
              >
                {error.message}
              </button>
            </>
          )}
          {!error && program && (
            <>
              <CircleCheck className="text-green" />
              <span className="grow text-muted">{t('compiles')}</span>
              <Badge>{t(`dialects.${program.script.dialect}`)}</Badge>
            </>
          )}
        </div>
      </Card>
      {program && (
        <div className="flex flex-col gap-4 lg:col-start-2 lg:row-span-2 lg:row-start-1">
          <LivePart program={program} />
          <TestResults program={program} goToLine={(line) => setJump({ line })} />
          {error && <p className="text-muted">{t('stale')}</p>}
        </div>
      )}
      <SaveForm target={target} source={source} />
    </div>
  );
}
