// Installs and builds, each only if what it depends on has changed since the last time.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import {
  BUILD_STAMP,
  INSTALL_STAMP,
  buildFingerprint,
  installFingerprint,
} from './fingerprints.js';

function run(command, args) {
  const shell = process.platform === 'win32';
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

function isStamped(stamp, fingerprint) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint;
}

/** Also true after an `npm ci` or `npm install` run by hand, which leaves no stamp of ours. */
function isInstalled() {
  if (isStamped(INSTALL_STAMP, installFingerprint())) return true;
  const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
  const isNewer = installed && installed.mtimeMs >= statSync('package-lock.json').mtimeMs;
  return isNewer && existsSync('node_modules/vite/package.json');
}

// As npm's own `prepare` step it runs at the end of an install, and must not start another.
if (process.env.npm_lifecycle_event !== 'prepare' && !isInstalled()) {
  console.error('Installing packages. The SQLite driver may take two minutes to compile.');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
  writeFileSync(INSTALL_STAMP, installFingerprint());
}
const canBuild = existsSync('node_modules/vite/package.json');
if (canBuild && !isStamped(BUILD_STAMP, buildFingerprint())) run('node', ['scripts/build.js']);
