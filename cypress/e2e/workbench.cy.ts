import { press, typeKeys } from '../support/keyboard';
import { network, provider } from '../support/network';
import {
  activePanel,
  awaitRun,
  button,
  checkBothThemes,
  editor,
  enter,
  focusEditor,
  openPlayground,
  openTab,
  replaceText,
  run,
  shouldShow,
  terminal,
  treeItem,
  writeFile,
} from '../support/workbench';

const renumbered = network.replace('10.0.1.0/24', '10.0.2.0/24');
const code = '.code-editor .view-lines';
const screen = '.xterm-rows';

function openBuilt(): void {
  openPlayground({ 'main.tf': network, 'provider.tf': provider });
  run('terraform init');
  run('terraform apply');
  shouldShow(screen, 'Resources: 3 added');
}

describe('the workbench', () => {
  it('marks the responsible line, and explains it in the hover, the plan and the graph', () => {
    openBuilt();
    writeFile('main.tf', renumbered);
    shouldShow('.view-line:has(.loss-label)', '"10.0.2.0/24" -/+ replaces 2 objects');
    cy.get('[data-testid=live-plan]').should('contain', '2 to replace');

    openTab('Plan').should('contain', 'aws_instance.web').and('contain', 'cidr_block');
    checkBothThemes();
    openTab('Graph').find('.react-flow__node').should('have.length', 3).contains('app').click();
    cy.focused().should('match', editor);
    cy.get('.active-line-number')
      .invoke('text')
      .should('match', /^[68]$/);
    checkBothThemes();

    press('Control+Home', ...Array<string>(7).fill('ArrowDown'), 'Home', 'Control+k', 'Control+i');
    cy.get('.monaco-hover')
      .should('contain', 'aws_instance.web')
      .and('contain', 'Changing it replaces the object');

    press('Escape');
    cy.contains('label', 'Live plan').click();
    cy.get('.loss-label').should('not.exist');
  });

  it('completes arguments, marks errors on their line, and formats', () => {
    openPlayground({ 'main.tf': network, 'provider.tf': provider });
    run('terraform init');
    writeFile('main.tf', 'resource "aws_vpc" "main" {\ncolour="red"\n}\n');
    cy.get('.squiggly-error').parent().prevAll().should('have.length', 1);
    button('1 error').click();
    cy.get('[role=dialog]').should('contain', 'Unsupported argument').contains('button', 'main.tf:2').click();
    cy.focused().should('match', editor);

    button('Format').click();
    shouldShow(code, '  colour = "red"');
    cy.get(editor).focus();
    press('End', 'Enter');
    typeKeys('cidr_b');
    cy.contains('.suggest-widget .monaco-list-row', 'cidr_block').should('contain', '-/+ replaces');
  });

  it('shows what an apply destroyed, rewinds it, and undoes the rewind', () => {
    openBuilt();
    writeFile('main.tf', renumbered);
    run('terraform apply');
    openTab('Cloud').find('[aria-label="Destroyed objects"] li').should('have.length', 2);
    checkBothThemes();

    openTab('History').contains('button', 'main.tf').click();
    activePanel().find('ins').should('contain', '10.0.2.0/24');
    checkBothThemes();
    activePanel().find('[aria-label="Rewind to after this: terraform apply"]').last().click();
    shouldShow(code, '10.0.1.0/24');
    openTab('Cloud').should('contain', '3 objects').and('not.contain', 'destroyed');

    openTab('History').contains('button', 'Undo').click();
    shouldShow(code, '10.0.2.0/24');
    openTab('Cloud').should('contain', '2 destroyed');
  });

  it('keeps a prompt across a reload, cancels with Ctrl-C, and recalls commands', () => {
    openPlayground({ 'main.tf': network, 'provider.tf': provider });
    run('terraform init');
    enter('terraform apply').should('equal', 'waiting');
    cy.reload();
    shouldShow(screen, 'Enter a value:');
    cy.get(terminal).focus();
    awaitRun(() => press('Control+c')).should('equal', 'cancelled');
    awaitRun(() => press('ArrowUp', 'Enter')).should('equal', 'waiting');
    typeKeys('yes');
    awaitRun(() => press('Enter'));
    shouldShow(screen, 'Apply complete!');

    run('terraform plan –destroy');
    shouldShow(screen, 'dash');
  });

  it('loses no edit when saving fails and the page is reloaded, or when another tab saved first', () => {
    openPlayground({ 'main.tf': '# one\n' });
    let away = true;
    cy.intercept('PUT', '**/file', (request) =>
      away ? request.reply({ statusCode: 503 }) : request.continue(),
    );
    focusEditor('main.tf');
    replaceText('# typed offline\n');
    cy.contains('Not saved');

    cy.location('pathname').then((page) => {
      const file = `/api/workspaces/${page.split('/').at(-1)}/file`;
      cy.request(`${file}?path=main.tf`).then(({ body }) =>
        cy.request('PUT', file, { path: 'main.tf', content: '# other tab\n', baseVersion: body.version }),
      );
    });
    // The page asks before it is left with unsaved edits, and Cypress cannot answer that dialog.
    cy.window().then((page) => cy.stub(page.BeforeUnloadEvent.prototype, 'preventDefault').as('asked'));
    cy.reload();
    cy.get('@asked').should('have.been.called');
    shouldShow(code, '# typed offline');
    cy.then(() => (away = false));
    button('Compare and choose').click();
    checkBothThemes();
    button('Keep both').click();
    shouldShow(code, '# other tab');
    cy.contains('[role=treeitem]', 'main.tf.mine').click();
    shouldShow(code, '# typed offline');
  });

  it('carries on after the server restarts', () => {
    openPlayground({ 'main.tf': '# one\n' });
    run('cat main.tf');
    cy.task('restartServer', null);
    writeFile('notes/two.tf', '# two\n', { create: true });
    cy.contains('Reconnecting').should('not.exist');
    run('cat notes/two.tf');
    shouldShow(screen, '# one');
    shouldShow(screen, '# two');
    treeItem('notes').should('have.attr', 'aria-expanded', 'true');
  });
});
