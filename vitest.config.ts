import { defineConfig } from 'vitest/config';
import { skippedReporter } from './scripts/lib/skipped.js';

export default defineConfig({
  test: {
    reporters: ['default', skippedReporter],
    projects: [
      {
        test: {
          name: 'server',
          include: ['server/**/*.test.ts', 'scripts/**/*.test.ts'],
          // Many of these run real Terraform, on machines of any speed.
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        test: {
          name: 'web',
          environment: 'jsdom',
          include: ['web/**/*.test.{ts,tsx}'],
          setupFiles: ['web/testing/setup.ts'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
