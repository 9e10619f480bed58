import { availableParallelism } from 'node:os';

const swc = {
  jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } },
};

export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  setupFiles: ['./test/support/reset-sqlite.cjs', './test/support/loopback-only.cjs'],
  testTimeout: 120_000,
  maxWorkers: Math.min(4, availableParallelism()),
  // Jest never frees the modules of a finished test file.
  workerIdleMemoryLimit: '1500MB',
};
