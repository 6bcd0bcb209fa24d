import { needsJail } from '../support/jail';
import { checkBothThemes, confirmDialog, shouldShow } from '../support/workbench';
import {
  editMain,
  firstTask,
  learnerElsewhere,
  startWorkshopServer,
  withWorkshop,
} from '../support/workshop';

needsJail();

it("imports a workshop's export into the learner's own Planlab", () => {
  startWorkshopServer();
  withWorkshop({}, ({ code }) => {
    const ada = learnerElsewhere(code, 'Ada');
    editMain(ada, '10.0.1.0/24', '10.0.2.0/24');
    ada<string>('GET', '/progress/export').then((base64) => {
      cy.visit('/labs');
      cy.get('[aria-label="Import or export progress"]').click();
      const contents = Cypress.Buffer.from(base64, 'base64');
      cy.get('[role=dialog] input').selectFile({ contents, fileName: 'planlab-progress.zip' });
    });
  });
  checkBothThemes();
  confirmDialog();
  cy.contains('Imported 1 task');
  cy.visit(`/labs/${firstTask}`);
  shouldShow('.view-lines', '10.0.2.0/24');
});
