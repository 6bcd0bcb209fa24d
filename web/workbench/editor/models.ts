import { languageOf } from '../../ui/highlight';
import type { Drafts } from '../session/drafts';
import { KeptView } from './kept-view';
import { editor, Range } from './monaco';

interface Entry {
  model: editor.ITextModel;
  /** The draft's text when the two last agreed. Monaco evens out line ends, so its own text can differ. */
  agreed: string;
  view: editor.ICodeEditorViewState | null;
}

/** Replaces only the stretch that differs, which keeps the cursor, the marks and the undo history. */
function replaceText(model: editor.ITextModel, text: string): void {
  model.pushEOL(text.includes('\r\n') ? editor.EndOfLineSequence.CRLF : editor.EndOfLineSequence.LF);
  const before = model.getValue();
  const after = text.replace(/^\uFEFF/, '').replace(/\r?\n/g, model.getEOL());
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  // Whole lines, so that no edit begins or ends inside a character or a line end.
  head = head === 0 ? 0 : before.lastIndexOf('\n', head - 1) + 1;
  let tail = 0;
  while (tail < shortest - head && before.at(-tail - 1) === after.at(-tail - 1)) tail++;
  while (tail > 0 && before.at(-tail - 1) !== '\n') tail--;
  const range = Range.fromPositions(model.getPositionAt(head), model.getPositionAt(before.length - tail));
  model.pushStackElement();
  model.pushEditOperations(null, [{ range, text: after.slice(head, after.length - tail) }], () => null);
  model.pushStackElement();
}

/** One Monaco model for each open file, kept equal to its draft in both directions. */
export class Models {
  private readonly entries = new Map<string, Entry>();
  private readonly unsubscribe: () => void;
  private readonly kept: KeptView;
  private following = false;
  /** Undefined while one file is giving way to another. */
  private shownPath: string | undefined;

  constructor(
    readonly view: editor.IStandaloneCodeEditor,
    private readonly drafts: Drafts,
    workspace: string,
  ) {
    this.kept = new KeptView(view, workspace);
    const keep = (): void => {
      if (this.shownPath !== undefined) this.kept.save(this.shownPath);
    };
    view.onDidScrollChange(keep);
    view.onDidChangeCursorPosition(keep);
    this.unsubscribe = drafts.store.subscribe(() => this.follow());
  }

  show(path: string): void {
    const shown = this.view.getModel();
    const entry = this.entries.get(path) ?? this.create(path);
    if (entry.model === shown) return;
    for (const other of this.entries.values())
      if (other.model === shown) other.view = this.view.saveViewState();
    this.shownPath = undefined;
    this.view.setModel(entry.model);
    if (entry.view) this.view.restoreViewState(entry.view);
    else this.kept.restore(path);
    this.shownPath = path;
  }

  dispose(): void {
    this.unsubscribe();
    this.view.dispose();
    for (const { model } of this.entries.values()) model.dispose();
  }

  private create(path: string): Entry {
    const agreed = this.drafts.get(path)?.content ?? '';
    const entry: Entry = {
      model: editor.createModel(agreed, languageOf(path) ?? 'plaintext'),
      agreed,
      view: null,
    };
    entry.model.updateOptions({
      tabSize: 2,
      insertSpaces: true,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    entry.model.onDidChangeContent(() => {
      if (this.following) return;
      entry.agreed = entry.model.getValue(editor.EndOfLinePreference.TextDefined, true);
      this.drafts.edit(path, entry.agreed);
    });
    this.entries.set(path, entry);
    return entry;
  }

  private follow(): void {
    for (const [path, entry] of this.entries) {
      const content = this.drafts.get(path)?.content;
      if (content == null || content === entry.agreed) continue;
      entry.agreed = content;
      this.following = true;
      replaceText(entry.model, content);
      this.following = false;
    }
  }
}
