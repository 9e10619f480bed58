import { availableParallelism } from 'node:os';

export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  // Jest's own runner loads the shop anew for every file, which takes three seconds each time.
  runner: 'jest-light-runner/child-process',
  testSequencer: './test/support/long-files-first.js',
  setupFiles: [
    './test/support/quick-runtime.js',
    './test/support/typescript.js',
    './test/support/loopback-only.js',
  ],
  setupFilesAfterEnv: ['./test/support/time-limit.js'],
  maxWorkers: Math.min(4, availableParallelism()),
};
