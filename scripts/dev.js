// Serves the demo, and builds and restarts it whenever a source file or a text changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { SOURCE_FOLDERS } from './fingerprints.js';

const env = { ...process.env, NODE_ENV: 'development', PAGE_CACHE: 'off' };
let server;
let pending;
let restarts = Promise.resolve();

async function restart() {
  const [failure] = await once(spawn('node', ['scripts/ready.js'], { stdio: 'inherit' }), 'exit');
  if (failure) return;
  if (server?.kill()) await once(server, 'exit');
  server = spawn('node', ['scripts/jarmok.js', 'demo'], { stdio: 'inherit', env });
}

function restartSoon() {
  clearTimeout(pending);
  pending = setTimeout(() => (restarts = restarts.then(restart)), 150);
}

for (const folder of [...SOURCE_FOLDERS, 'locales'])
  watch(folder, { recursive: true }, restartSoon);
process.on('SIGTERM', () => {
  server?.kill();
  process.exit();
});
restartSoon();
