import { Download, Save, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import { saveEdit } from '@/app/instruments/_uploads/send-library';
import type { Library } from '@/app/instruments/library';
import type { Report } from '@/app/instruments/live-instrument';
import type { Drafts } from '@/app/instruments/use-drafts';
import { comparableName } from '@/audio/folders';
import type { Place } from '@/audio/sfz/warnings';
import { messageOf } from '@/platform/refusal';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CodeEditor } from '@/ui/code-editor';
import { Select } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { saveAs } from '@/ui/save-as';
import { Findings } from './findings';
import { sfzLanguage } from './sfz-language';

interface TextCardProps {
  library: Library;
  file: string;
  report?: Report;
  drafts: Drafts;
  maySave?: boolean;
}

/** The instrument's text. Edits are heard at once, and stored only on request. */
export function TextCard({ library, file, report, drafts, maySave }: TextCardProps) {
  const t = useTranslations('instruments.text');
  const edits = drafts.of(library);
  // A new object reads the file again, and starts the editor afresh.
  const [shown, setShown] = useState(library.kind === 'bank' ? undefined : { path: file });
  const [read, setRead] = useState<{ of: object; text: string }>();
  const [jump, setJump] = useState<Place>();
  const [problem, setProblem] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const path = shown?.path ?? file;

  useEffect(() => {
    if (!shown) return;
    let isCurrent = true;
    library.folder.read(shown.path).then(
      (bytes) => isCurrent && setRead({ of: shown, text: new TextDecoder().decode(bytes) }),
      (error) => isCurrent && setProblem(t('unreadable', { cause: messageOf(error) })),
    );
    return () => {
      isCurrent = false;
    };
  }, [library, shown, t]);

  const problems = useMemo(
    () =>
      (report?.warnings ?? [])
        .filter((warning) => comparableName(warning.file) === comparableName(path))
        .map((warning) => ({ ...warning, severity: 'warning' as const })),
    [report, path],
  );

  function open(next: string, place?: Place) {
    setProblem(undefined);
    setShown({ path: next });
    setJump(place);
  }

  async function goTo(place: Place) {
    const named = (await library.folder.find(place.file)) ?? file;
    if (named === shown?.path) setJump(place);
    else open(named, place);
  }

  function revert() {
    if (!confirm(t('confirmRevert'))) return;
    drafts.change(library, ({ [path]: _, ...others }) => others);
    open(path);
  }

  async function save() {
    if (library.kind !== 'stored') return;
    setSaving(true);
    setProblem(undefined);
    try {
      for (const [saved, text] of Object.entries(edits)) {
        await saveEdit(library, saved, text);
        // What was typed in the meantime stays unsaved.
        drafts.change(library, (now) =>
          Object.fromEntries(Object.entries(now).filter((edit) => edit[0] !== saved || edit[1] !== text)),
        );
      }
    } catch (error) {
      setProblem(t('notSaved', { cause: messageOf(error) }));
    }
    setSaving(false);
  }

  const edited = edits[path];
  const hasEdits = Object.keys(edits).length > 0;
  const textFiles = [...new Set([file, ...(report?.textFiles ?? []), path])];
  return (
    <div id="sfz-text">
      <Card flush title={t('title')} aside={shown && hasEdits && <Badge tone="amber">{t('edited')}</Badge>}>
        {shown ? (
          <>
            <div className="flex flex-wrap items-center gap-2 border-b px-4 py-2">
              {textFiles.length > 1 ? (
                <Select
                  aria-label={t('file')}
                  className="min-w-0 grow basis-56"
                  value={path}
                  onChange={({ target }) => open(target.value)}
                >
                  {textFiles.map((each) => (
                    <option key={each} value={each}>
                      {each}
                    </option>
                  ))}
                </Select>
              ) : (
                <code className="min-w-0 grow basis-56 truncate text-xs text-muted">{path}</code>
              )}
              <Button variant="quiet" disabled={edited === undefined} onClick={revert}>
                <Undo2 />
                {t('revert')}
              </Button>
              <Button
                variant="quiet"
                disabled={edited === undefined}
                onClick={() => saveAs(new Blob([edited ?? '']), path.slice(path.lastIndexOf('/') + 1))}
              >
                <Download />
                {t('download')}
              </Button>
              {maySave && (
                <Button variant={hasEdits ? 'primary' : 'plain'} disabled={!hasEdits || isSaving} onClick={save}>
                  <Save />
                  {t('save')}
                </Button>
              )}
            </div>
            {problem && (
              <div className="border-b p-4">
                <Notice kind="error">{problem}</Notice>
              </div>
            )}
            {read?.of === shown ? (
              <CodeEditor
                label={t('title')}
                initialText={edited ?? read.text}
                language={sfzLanguage}
                onChange={(text) => drafts.change(library, (now) => ({ ...now, [path]: text }))}
                className="h-80"
                {...{ problems, jump }}
              />
            ) : (
              <div className="h-80" />
            )}
            {report && <Findings report={report} onJump={goTo} />}
          </>
        ) : (
          <div className="flex flex-wrap items-center justify-between gap-2 p-4">
            <p className="text-muted">{t('closed')}</p>
            <Button onClick={() => open(file)}>{t('open')}</Button>
          </div>
        )}
      </Card>
    </div>
  );
}
