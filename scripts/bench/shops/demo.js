import path from 'node:path';
import { PROJECT, scratchFolder } from '../folders.js';
import { freePort, onceListening, start } from '../processes.js';
import { createVisitor } from '../visitor.js';
import { NO_OUTSIDE_SERVICES } from './jarmok-data.js';
import { runJarmok } from './jarmok.js';

/** Serves a new demo while `use` runs with its origin. */
export async function withDemo(use) {
  const port = await freePort();
  const env = { DATA_DIR: scratchFolder(), PORT: port };
  const server = start(process.execPath, [path.join(PROJECT, 'scripts/jarmok.js'), 'demo'], {
    env,
  });
  try {
    await onceListening(server, () => createVisitor(port).get('/'));
    for (const [key, value] of Object.entries(NO_OUTSIDE_SERVICES))
      await runJarmok(env.DATA_DIR, ['settings', 'set', key, value]);
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    await server.stop();
  }
}
