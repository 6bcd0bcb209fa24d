import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { skippedReporter } from './scripts/lib/skipped.js';
import { terraformTests } from './scripts/lib/test-kinds.js';

const onTerraform = terraformTests();
const experimental = { fsModuleCache: true };

export default defineConfig({
  test: {
    reporters: ['default', skippedReporter],
    // By default one core would be left idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['server/**/*.test.ts', 'scripts/**/*.test.ts'],
          exclude: onTerraform,
          testTimeout: 60_000,
          experimental,
        },
      },
      {
        // These have to pass on machines of any speed.
        test: {
          name: 'terraform',
          include: onTerraform,
          testTimeout: 180_000,
          hookTimeout: 180_000,
          experimental,
        },
      },
      {
        test: {
          name: 'web',
          environment: 'jsdom',
          include: ['web/**/*.test.{ts,tsx}'],
          setupFiles: ['web/testing/setup.ts'],
          testTimeout: 60_000,
          experimental,
        },
      },
    ],
  },
});
