const example = 'web/explain/example-plan.json';
const configuration = 'labs/data-source-drift/tasks/keep-the-tags/start/main.tf';

describe('the explain page', () => {
  for (const scheme of ['light', 'dark'] as const) {
    it(`explains a dropped plan without sending it anywhere (${scheme})`, () => {
      cy.preferColorScheme(scheme);
      cy.visit('/explain');
      cy.contains('Drop a plan here');
      cy.checkAccessibility();
      cy.intercept({ method: /POST|PUT|PATCH/, pathname: /^(?!\/socket\.io)/ }, cy.spy().as('sent'));

      cy.get('.explain').selectFile([example, configuration], { action: 'drag-drop' });
      cy.contains('3 to replace');
      cy.contains('.loss-group-head', 'Deferred read')
        .should('contain', 'replaces 3 objects')
        .and('contain', 'main.tf:');
      cy.get('.chain').should('contain', 'outside Terraform');
      cy.contains('button', 'possible fixes').click();
      cy.contains('a build from nothing');
      cy.checkAccessibility();

      cy.contains('[role=tab]', 'Graph').click();
      cy.get('.graph-cascade').should('have.length.at.least', 4);
      cy.get('[title="module.audit.azurerm_servicebus_topic.audit"]').click();
      cy.get('.graph-detail').should('contain', 'namespace_id');
      cy.checkAccessibility();
      cy.contains('label', 'As text').click();
      cy.contains('tr', 'root cause').should('contain', 'azurerm_servicebus_namespace.shop');
      cy.checkAccessibility();
      cy.get('@sent').should('not.have.been.called');
    });
  }

  it('says what a wrong file is, then reads a plan that PowerShell saved', () => {
    cy.visit('/explain');
    const choose = (contents: Cypress.Buffer) =>
      cy.get('[aria-label="Plan file"]').selectFile({ contents, fileName: 'plan.json' }, { force: true });
    choose(Cypress.Buffer.from('{"version":4,"serial":1}'));
    cy.get('[role=alert]').should('contain', 'state file').and('contain', 'terraform show -json');
    cy.readFile(example).then((plan) =>
      choose(Cypress.Buffer.from(`\uFEFF${JSON.stringify(plan)}\r\n`, 'utf16le')),
    );
    cy.contains('This plan replaces 3 objects.');
    cy.get('[role=alert]').should('not.exist');
  });
});
