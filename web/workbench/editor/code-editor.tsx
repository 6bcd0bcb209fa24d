import { use, useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Marker, PlanView } from '../../../server/contract';
import { useStore } from '../../ui/store';
import { token } from '../../ui/theme';
import { codeFontLoaded } from '../code-font';
import { useWorkspace } from '../session/workspace-context';
import './language-features';
import { lossDecorations, showMarkers } from './marks';
import { Models } from './models';
import { takeSchemasFrom } from './schema-source';
import { editor } from './monaco';

const options: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  // The plain text area works in every browser and with every screen reader.
  editContext: false,
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  padding: { top: 8, bottom: 8 },
  // A mark at the end of a long line stays in view.
  wordWrap: 'on',
  wrappingIndent: 'indent',
  minimap: { enabled: false },
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  scrollbar: { useShadows: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  acceptSuggestionOnEnter: 'smart',
  hideCursorInOverviewRuler: true,
};

export interface CodeEditorProps {
  path: string;
  markers: Marker[];
  plan: PlanView | undefined;
  /** While the file is loading or cannot be shown. The editor stays alive, with its undo history. */
  hidden: boolean;
}

export default function CodeEditor({ path, markers, plan, hidden }: CodeEditorProps): ReactElement {
  use(codeFontLoaded);
  const { session, readOnly } = useWorkspace();
  const place = useStore(session.place);
  const host = useRef<HTMLDivElement>(null);
  const models = useRef<Models>(null);
  const escaped = useRef(false);

  useEffect(() => {
    if (!host.current) return;
    takeSchemasFrom(session.id);
    const created = new Models(
      editor.create(host.current, { ...options, fontFamily: token('mono') }),
      session.drafts,
      session.id,
    );
    models.current = created;
    return () => created.dispose();
  }, [session]);

  useEffect(() => {
    if (hidden || !models.current) return;
    models.current.show(path);
    models.current.view.updateOptions({
      readOnly,
      // Tells screen readers too.
      domReadOnly: readOnly,
      ariaLabel: `Editor: ${path}. Escape then Tab, or F6, leaves it.`,
    });
  }, [path, hidden, readOnly]);

  useEffect(() => {
    const view = models.current?.view;
    if (hidden || !view || place.file !== path || place.line === undefined) return;
    view.layout();
    view.setPosition({ lineNumber: place.line, column: 1 });
    view.revealLineInCenter(place.line, editor.ScrollType.Immediate);
    view.focus();
  }, [place, path, hidden]);

  useEffect(() => {
    const model = models.current?.view.getModel();
    if (hidden || !model) return;
    showMarkers(model, path, markers);
    const marks = model.deltaDecorations([], plan ? lossDecorations(model, path, plan) : []);
    return () => {
      if (!model.isDisposed()) model.deltaDecorations(marks, []);
    };
  }, [path, hidden, markers, plan]);

  // Tab indents, except straight after Escape, when Monaco is kept from seeing it.
  function letTabOut(event: KeyboardEvent): void {
    if (event.key === 'Tab' && escaped.current) event.stopPropagation();
    if (event.key !== 'Shift') escaped.current = event.key === 'Escape';
  }

  return <div ref={host} className="code-editor" hidden={hidden} onKeyDownCapture={letTabOut} />;
}
