import type { StatusView } from '../../server/contract';

/** Skips the tests of this spec, or of this `describe`, where there is no jail. Call it before other hooks. */
export function needsJail(): void {
  before(function () {
    cy.request<StatusView>('/api/status').then(({ body }) => {
      if (!body.jail.available) this.skip();
    });
  });
}
