import { readTab, writeTab } from '../../ui/local-storage';
import type { editor } from './monaco';

/** The scroll position and the cursor in each of a workspace's files, kept through a reload. */
export class KeptView {
  constructor(
    private readonly view: editor.ICodeEditor,
    private readonly workspace: string,
  ) {}

  save(path: string): void {
    const { lineNumber = 1, column = 1 } = this.view.getPosition() ?? {};
    writeTab(this.keyOf(path), [this.view.getScrollTop(), lineNumber, column].join());
  }

  restore(path: string): void {
    const [top = 0, lineNumber = 1, column = 1] = readTab(this.keyOf(path))?.split(',').map(Number) ?? [];
    this.view.layout();
    this.view.setPosition({ lineNumber, column });
    this.view.setScrollTop(top);
  }

  private keyOf(path: string): string {
    return `view:${this.workspace}:${path}`;
  }
}
