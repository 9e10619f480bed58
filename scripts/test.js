// Runs Jest. Browser tests need Chromium: without it they are skipped, and in CI they fail.
import { spawnSync } from 'node:child_process';

const jest = 'node_modules/jest/bin/jest.js';
const { status } = spawnSync(process.execPath, [jest, ...process.argv.slice(2)], {
  stdio: 'inherit',
  // A larger young heap saves a tenth of the time in collecting garbage.
  env: { ...process.env, NODE_ENV: 'test', NODE_OPTIONS: '--max-semi-space-size=64' },
});
process.exit(status ?? 1);
