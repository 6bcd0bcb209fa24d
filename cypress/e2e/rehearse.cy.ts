import { button, checkBothThemes, openTab, run } from '../support/workbench';

describe('a rehearsal', () => {
  it('opens a dropped plan as a playground that plans the same', () => {
    cy.visit('/explain');
    cy.get('.explain').selectFile(
      ['cypress/fixtures/rehearse/plan.json', 'cypress/fixtures/rehearse/main.tf'],
      {
        action: 'drag-drop',
      },
    );
    button('Rehearse this').click();
    cy.contains('[role=dialog]', 'Plans and states hold secrets.');
    checkBothThemes('[role=dialog]');
    button('Send and rehearse').click();
    cy.contains('[role=dialog]', 'the same as the original', { timeout: 60_000 });
    button('Open the playground').click();
    run('terraform plan');
    openTab('Plan').find('.loss-group-head').should('contain', 'aws_db_instance.orders');
  });
});
