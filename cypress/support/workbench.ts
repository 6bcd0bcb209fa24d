import type { WorkspaceView } from '../../server/contract';
import { press } from './keyboard';

export const editor = '.code-editor textarea.inputarea';
export const terminal = '.xterm textarea';

export function button(text: string): Cypress.Chainable<JQuery<HTMLButtonElement>> {
  return cy.contains('button', new RegExp(`^${Cypress._.escapeRegExp(text)}$`));
}

export function confirmDialog(): void {
  cy.get('[role=dialog] button[type=submit]').click();
  cy.get('[role=dialog]').should('not.exist');
}

export function openTab(name: string): Cypress.Chainable<JQuery> {
  cy.contains('[role=tab]', name).click();
  return activePanel();
}

export function activePanel(): Cypress.Chainable<JQuery> {
  return cy.get('.workbench-panels > .tabs > [role=tabpanel][data-state=active]');
}

/** Monaco and xterm draw spaces as no-break spaces. */
export function shouldShow(selector: string, text: string): void {
  cy.get(selector).should((element) => expect(element.text().replaceAll('\u00a0', ' ')).to.contain(text));
}

function paste(selector: string, text: string): void {
  cy.get(selector).then(([field]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    field!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
}

export function treeItem(path: string): Cypress.Chainable<JQuery> {
  return cy.get(`[role=treeitem][title="${path}"]`);
}

export function focusEditor(path: string): void {
  cy.get(`${editor}[aria-label^="Editor: ${path}."]`).should('not.have.attr', 'readonly');
  cy.get('.code-editor').should('be.visible');
  cy.get(editor).focus();
}

/** Selects all the text in the editor, which must have the focus, and pastes over it. */
export function replaceText(text: string): void {
  cy.get(editor).should('have.focus');
  press(Cypress.platform === 'darwin' ? 'Meta+a' : 'Control+a');
  if (text === '') cy.get(editor).type('{del}', { force: true });
  else paste(editor, text);
}

/** Replaces the editor's text with a different one, and waits until that is saved. */
export function saveText(text: string): void {
  cy.contains('.save-state', 'Saved').then(([state]) => {
    // Monaco takes a paste in its own time, and until then "Saved" speaks of the old text.
    const edited = new Promise((resolve) =>
      new MutationObserver(resolve).observe(state!, { childList: true }),
    );
    replaceText(text);
    cy.wrap(edited, { log: false });
  });
  cy.contains('.save-state', 'Saved');
}

export function writeFile(path: string, text: string, { create = false } = {}): void {
  if (create) {
    cy.get('[aria-label="New file"]').click();
    cy.get('[role=dialog] input').clear().type(path, { delay: 0 });
    confirmDialog();
  } else treeItem(path).click();
  focusEditor(path);
  saveText(text);
}

/** Does `start`, and waits until the run that it began has ended or asks something. */
export function awaitRun(start: () => void): Cypress.Chainable<string> {
  return cy.get('.terminal-frame').then(([frame]) => {
    const state = (): string => `${frame!.dataset.run} ${frame!.dataset.status}`;
    const before = state();
    start();
    return cy
      .wrap(null)
      .should(() =>
        expect(state())
          .to.match(/done|waiting|cancelled/)
          .and.not.equal(before),
      )
      .then(() => frame!.dataset.status!);
  });
}

export function enter(line: string): Cypress.Chainable<string> {
  openTab('Terminal');
  return awaitRun(() => paste(terminal, `${line}\n`));
}

/** Runs a command to its end, answering its prompt if it has one. */
export function run(line: string, answer = 'yes'): void {
  enter(line).then((status) => {
    if (status === 'waiting') enter(answer);
  });
}

export function reset(): void {
  button('Reset').click();
  confirmDialog();
}

/** Opens a playground on these files, with nothing applied. */
export function openPlayground(files: Record<string, string>): void {
  const uploads = Object.entries(files).map(([path, text]) => ({ path, base64: btoa(text) }));
  cy.request<WorkspaceView>('POST', '/api/playgrounds', {
    from: 'upload',
    title: 'Trial',
    files: uploads,
  }).then(({ body }) => cy.visit(`/playground/${body.id}`));
  cy.get(editor);
}

/** Runs axe on the page as it stands, or on a part of it, in each theme. */
export function checkBothThemes(selector?: string): void {
  for (const theme of ['dark', 'light'] as const) {
    cy.preferColorScheme(theme);
    cy.get('html').should('have.attr', 'data-theme', theme);
    cy.checkAccessibility(selector);
  }
}

/** Opens a dialog, runs axe on it, and expects Escape to return the focus to the opener. */
export function checkDialog(opener: string): void {
  cy.get(opener).first().as('opener', { type: 'static' }).click();
  cy.get('[role=dialog]');
  checkBothThemes('[role=dialog]');
  press('Escape');
  cy.get('[role=dialog]').should('not.exist');
  cy.get('@opener').should('have.focus');
}
