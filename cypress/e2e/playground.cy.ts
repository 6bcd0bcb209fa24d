import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { network, provider } from '../support/network';
import {
  activePanel,
  button,
  checkBothThemes,
  checkDialog,
  confirmDialog,
  openTab,
  run,
  shouldShow,
  treeItem,
  writeFile,
} from '../support/workbench';

const screen = '.xterm-rows';

function startWithNetwork(): void {
  button('New playground').click();
  writeFile('main.tf', `${network}\n${provider}`);
  run('terraform init');
}

describe('the playground', () => {
  beforeEach(() => cy.visit('/playground'));

  it('opens an example with a change waiting', () => {
    cy.get('[data-example]');
    checkBothThemes();
    cy.get('[data-example]').first().click();
    run('terraform plan');
    openTab('Plan').should('contain', 'terraform plan').find('.loss-group-head').should('exist');
    openTab('Cloud').find('[aria-label=Objects] li').should('exist');
    checkDialog('[aria-label^=Delete][aria-label$="by hand"]');
    checkDialog('button:contains(Fail the next create)');
    checkDialog('.playground-header [aria-label^=Rename]');
    checkDialog('button:contains(Make this a lab)');
    cy.get('[aria-label="All playgrounds"]').click();
    cy.get('[data-example]');
    checkDialog('[aria-label^=Delete]');
  });

  it('takes a zip, sets its backend aside, and gives a zip back', () => {
    const backend = 'terraform {\n  backend "s3" {\n    bucket = "state"\n  }\n}\n';
    const zip = zipSync({ 'main.tf': strToU8(network), 'backend.tf': strToU8(backend + provider) });
    cy.get('.upload-card').selectFile(
      { contents: Cypress.Buffer.from(zip), fileName: 'infra.zip' },
      { action: 'drag-drop' },
    );
    treeItem('backend.tf');
    run('terraform init');
    shouldShow(screen, 'The backend "s3" block is set aside');
    run('terraform plan');
    shouldShow(screen, 'Plan: 3 to add');

    button('Download as a zip').click();
    cy.readFile(`${Cypress.config('downloadsFolder')}/infra.zip`, null).then((bytes) => {
      expect(strFromU8(unzipSync(new Uint8Array(bytes))['main.tf']!)).to.equal(network);
    });
  });

  it('fails a create on request, and drifts when an object is edited by hand', () => {
    startWithNetwork();
    openTab('Cloud').contains('button', 'Fail the next create').click();
    cy.get('[role=dialog] input').first().type('aws_instance');
    confirmDialog();
    run('terraform apply');
    openTab('Cloud').should('contain', '2 objects');

    cy.get('[aria-label="Edit trial by hand"]').click();
    cy.get('[role=dialog] textarea')
      .clear()
      .type('{"Name": "trial", "Owner": "ops"}', { parseSpecialCharSequences: false, delay: 0 });
    checkBothThemes();
    confirmDialog();
    activePanel().should('contain', '1 drifted');
    run('terraform plan');
    shouldShow(screen, '1 to add, 1 to change');
  });

  it('offers a fix that a real plan has proved, and applies it with one click', () => {
    startWithNetwork();
    run('terraform apply');
    writeFile('main.tf', `${network.replace('"web"', '"server"')}\n${provider}`);
    cy.get('[data-testid=live-plan]').should('contain', '1 to destroy');
    openTab('Plan').contains('.fix', 'Record the move').should('contain', 'It saves').as('fix');
    checkBothThemes();
    cy.get('@fix').contains('button', 'Apply this fix').click();
    cy.get('[data-testid=live-plan]').should('contain', '1 moved').and('not.contain', 'destroy');
  });
});
