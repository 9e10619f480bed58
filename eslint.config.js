import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import rooms from './scripts/eslint-rooms.js';

const SOURCE = ['{src,views,islands,migrations}/**/*.{ts,tsx}'];

const calls = (methods) => `[callee.property.name=/^(${methods})$/]`;

export default defineConfig(
  { ignores: ['dist', 'data', 'demo-data'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { rooms },
    rules: {
      'rooms/names': 'error',
      eqeqeq: 'error',
      'max-lines': ['error', 350],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: SOURCE,
    rules: {
      'rooms/imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    // These need the compiler's types. LINT=quick leaves them out, which takes a tenth of the time.
    files: process.env.LINT === 'quick' ? ['none'] : SOURCE,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': ['error', { checkThenables: false }],
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: SOURCE,
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'sharp', message: 'Only the child of src/platform/images decodes pictures.' },
      ],
    },
  },
  {
    files: ['src/{shop,platform,cli}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `CallExpression[typeArguments]${calls('select|first|pluck|returning')}:not(:has(${calls('raw|as|count|countDistinct|sum|min|max')}))`,
          message:
            'The declared tables give this type. State one only for raw SQL, subqueries and aggregates.',
        },
      ],
    },
  },
  {
    files: ['src/web/**', 'views/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression:matches([callee.name='db'], [callee.property.name='db'])",
          message: 'Queries belong in src/shop.',
        },
      ],
    },
  },
);
