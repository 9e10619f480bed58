// Serves the demo from its sources, and restarts it whenever the server's code or a text changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { SOURCE_FOLDERS } from './fingerprints.js';

const COMMAND = ['--import', './test/support/typescript.js', 'src/cli/main.ts', 'demo'];
const env = { ...process.env, NODE_ENV: 'development', PAGE_CACHE: 'off' };
let server;
let pending;
let restarts = Promise.resolve();

async function restart() {
  if (server?.kill()) await once(server, 'exit');
  server = spawn(process.execPath, COMMAND, { stdio: 'inherit', env });
}

/** Vite alone serves styles and plain scripts, and the plugin writes a `.mjs` at every start. */
function restartSoon(_event, file) {
  if (!/\.(tsx?|json)$/.test(file) || file.endsWith('.script.ts')) return;
  clearTimeout(pending);
  pending = setTimeout(() => (restarts = restarts.then(restart)), 150);
}

for (const folder of [...SOURCE_FOLDERS, 'locales'])
  watch(folder, { recursive: true }, restartSoon);
process.on('SIGTERM', () => {
  server?.kill();
  process.exit();
});
await restart();
