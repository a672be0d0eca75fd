// CodeMirror, set up in the portal's colours. code-editor.tsx loads it when it is first shown.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, type StreamParser, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { colour } from './colour';

export interface LineProblem {
  line: number;
  /** Where in the line the mark starts, from 1. */
  column?: number;
  message: string;
  severity: 'warning' | 'error';
}

export interface CodeViewOptions {
  label: string;
  initialText: string;
  /** Its tokens may be comment, keyword, meta, propertyName, variableName, number and string. */
  language: StreamParser<unknown>;
  onChange(text: string): void;
}

const tint = (token: string, percent: number) => `color-mix(in srgb, ${colour(token)} ${percent}%, transparent)`;

const theme = EditorView.theme({
  '&': { height: '100%', backgroundColor: colour('surface') },
  '&.cm-focused': { outline: `2px solid ${colour('blue')}`, outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.6' },
  '.cm-content': { caretColor: colour('ink') },
  '.cm-gutters': { backgroundColor: colour('canvas'), color: colour('muted'), borderColor: colour('line') },
  '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: tint('ink', 5) },
  '.cm-tooltip': { backgroundColor: colour('surface'), borderColor: colour('edge') },
});

const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: colour('muted') },
  { tag: tags.keyword, color: colour('signal') },
  { tag: [tags.meta, tags.variableName], color: colour('violet') },
  { tag: tags.propertyName, color: colour('blue') },
  { tag: tags.number, color: colour('teal') },
  { tag: tags.string, color: colour('green') },
]);

export class CodeView {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, { label, initialText, language, onChange }: CodeViewOptions) {
    const extensions = [
      // CodeMirror adds a style sheet, which the page's policy takes only with the nonce of its scripts.
      EditorView.cspNonce.of(document.querySelector<HTMLElement>('script[nonce]')?.nonce ?? ''),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(language),
      syntaxHighlighting(highlighting),
      theme,
    ];
    this.view = new EditorView({ parent, doc: initialText, extensions });
  }

  mark(problems: LineProblem[]): void {
    const diagnostics = problems.map(({ line, column = 1, message, severity }) => {
      const { from, to } = this.lineAt(line);
      return { from: Math.min(to, from + column - 1), to, message, severity };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goToLine(line: number): void {
    const anchor = this.lineAt(line).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  /** The text may have become shorter since the line was named. */
  private lineAt(line: number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines)));
  }
}
