import type { StatusView } from '../../server/contract';

/** Skips the tests beside it where there is no jail. Other `before` hooks still run, so pass set-up as `prepare`. */
export function needsJail(prepare?: () => void): void {
  before(function () {
    cy.request<StatusView>('/api/status').then(({ body }) => {
      if (!body.jail.available) this.skip();
      else prepare?.();
    });
  });
}
