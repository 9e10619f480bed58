// Runs Jest. Browser tests need Chromium: without it they are skipped, and in CI they fail.
import { spawnSync } from 'node:child_process';

const jest = 'node_modules/jest/bin/jest.js';
const { status } = spawnSync(process.execPath, [jest, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'test' },
});
process.exit(status ?? 1);
