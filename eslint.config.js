import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importCircles } from './scripts/lib/import-circles.js';
import { importDirection } from './scripts/lib/import-direction.js';
import { tableOwners } from './scripts/lib/table-owners.js';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'cypress/**'];

export default defineConfig(
  globalIgnores(['dist', 'coverage']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // Terminal output is full of control characters.
      'no-control-regex': 'off',
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.js'], ignores: ['web/**'], languageOptions: { globals: globals.node } },
  { files: ['web/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['{server,web}/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: {
      planlab: {
        rules: {
          'import-direction': importDirection,
          'import-circles': importCircles,
          'table-owners': tableOwners,
        },
      },
    },
    rules: {
      'planlab/import-direction': 'error',
      'planlab/import-circles': 'error',
      'planlab/table-owners': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // A migration runs once, on tables as they stood then, and may fill its own from those of others.
  { files: ['server/*/migrations.ts'], rules: { 'planlab/table-owners': 'off' } },
  {
    files: ['web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  // Chai's assertions, which Cypress uses, may end in a property.
  { files: ['cypress/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
);
